import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { isYesForRival } from '../../knowledge/engine/lesson.js';
import { findName } from '../../knowledge/find-name.js';
import { entryText, named, nameKey } from '../../knowledge/wording/phrasing.js';
import { surprisesAbout } from './asking.js';
import { inTreeStyle } from './names.js';
import type { Known, Stumped } from './state.js';
import type { PlayableTree, Screen, TreeSource } from './tree-source.js';
import { hasWords, isMove, nameIn, withoutCustomEmoji } from './typed-lesson.js';

/** What a move after "I give up" needs besides the state. */
export interface LessonContext {
  playable: PlayableTree;
  source: TreeSource;
  screen: Screen;
  /** The board's. */
  language: string;
}

export function withoutLesson(state: Stumped): Stumped {
  const { name, typedName, question, isFlagged, known, insist, ...rest } = state;
  return rest;
}

/** The thing that already has the lesson's name, unless the player has chosen to teach it anyway. */
export async function knownThing(
  { name, typedName = name, insist, answers }: Stumped,
  playable: PlayableTree,
  source: TreeSource,
): Promise<Known | undefined> {
  if (insist || !typedName) return undefined;
  const translations = await source.translationsOf?.(playable);
  const found = findName(playable.knowledge, typedName, playable.style.language, answers, translations);
  // Another starter's right name says more than a near one in this tree.
  const other = found && !found.isMisspelt ? undefined : await source.findElsewhere?.(playable, typedName);
  if (other) return { name: other.name, surprises: [], elsewhere: { tree: other.tree, title: other.title } };
  if (!found) return undefined;
  const { guess, isMisspelt } = found;
  return { name: guess.text, surprises: surprisesAbout(guess, answers, playable), isMisspelt };
}

/** A question cannot tell a thing from itself. */
export function isRival({ name = '', rival }: Stumped): boolean {
  return nameKey(name) === nameKey(rival);
}

/** Throws a UserError for a link or a mention. */
export function screened(state: Stumped, { screen }: LessonContext): Stumped {
  const flags = [state.typedName, state.name, state.question].map((text) => text && screen(text));
  return { ...state, isFlagged: flags.some(Boolean) };
}

/** Throws a UserError for text that is no name. */
export function withName(state: Stumped, typed: string, context: LessonContext): Stumped {
  const { playable, language } = context;
  // A form opens with the name that was settled before, which must not be read a second time.
  if (typed === state.name) return state;
  const said = nameIn(entryText(typed, 'name'), language);
  if (!hasWords(said.words) || isMove(said.words, language)) throw new UserError(t('twenty.need-name'));
  const name = entryText(inTreeStyle(said, playable.style, language), 'name');
  const insist = state.insist && nameKey(name) === nameKey(state.name ?? '');
  return screened({ ...withoutLesson(state), name, typedName: said.words, insist }, context);
}

/** Throws a UserError for text that is no question. */
export function withQuestion(state: Stumped, typed: string, context: LessonContext): Stumped {
  if (!hasWords(typed) || isMove(typed, context.language))
    throw new UserError(t('twenty.need-real-question'));
  const question = entryText(withoutCustomEmoji(typed), 'question');
  const { knowledge } = context.playable;
  if (
    knowledge.kind === 'table' &&
    isYesForRival(knowledge, { question, rival: state.rival }, state.answers)
  ) {
    throw new UserError(t('twenty.yes-for-rival', { rival: named(state.rival, state.language) }));
  }
  return screened({ ...state, question }, context);
}
