import { afterReply } from '../after-reply.js';
import { knownThing, type LessonContext, withName, withoutLesson } from './lesson-draft.js';
import type { Stumped } from './state.js';

/** Two, because a regular expression is compiled on its second use. */
const UNKNOWN_NAMES = ['qwzx', 'xzwq'];

const prepared = new Set<string>();

/**
 * A process's first lesson in each starter and language loads word lists and other languages' names, and runs
 * code that is not yet compiled. This does that work while the form is being filled in, and saves nothing.
 */
export function prepareLesson(state: Stumped, context: LessonContext): void {
  const { playable, source, language } = context;
  const kind = `${playable.title} ${language}`;
  if (prepared.has(kind)) return;
  prepared.add(kind);
  afterReply(async () => {
    for (const name of UNKNOWN_NAMES)
      await knownThing(withName(withoutLesson(state), name, context), playable, source);
    await source.prepareToTeach?.(playable);
  });
}
