import { UserError } from '../../i18n/user-error.js';
import type { Outcome } from '../game.js';
import { readWord } from '../typed-text.js';
import { note } from '../view.js';
import { follow, TREE_CHANGED } from './asking.js';
import { findDispute } from './lesson.js';
import { entryText, named, nameKey } from './phrasing.js';
import type { TwentyMove as Move } from './state.js';
import { ended, type Stumped, type Twenty } from './state.js';
import type { Opened, TreeSource } from './tree-source.js';
import { lessonForm } from './view.js';
import type { Answer } from './walk.js';

function vetted(typed: string, what: string, source: TreeSource): string {
  const text = entryText(typed, what);
  if (readWord(text)) throw new UserError(`I need a ${what} here, not "${text}".`);
  source.vet?.(text);
  return text;
}

function newName({ rival }: Stumped, typed: string, source: TreeSource): string {
  const name = vetted(typed, 'name', source);
  if (nameKey(name) === nameKey(rival)) {
    throw new UserError(`But I guessed ${named(rival)}! Go back and say yes, or teach me something else.`);
  }
  return name;
}

function afresh(state: Stumped): Stumped {
  return { ...state, name: undefined, question: undefined, dispute: undefined, insist: undefined };
}

/** Returns to the questions, taking back the point scored for stumping the bot. */
function resume(
  state: Stumped,
  replies: Answer[],
  opened: Opened,
): Extract<Outcome<Twenty>, { kind: 'advanced' }> {
  const { events = [], ...outcome } = follow(state, replies, opened);
  return { ...outcome, events: [...events, { kind: 'stumped', player: state.starter, times: -1 }] };
}

async function learn(state: Stumped, opened: Opened, source: TreeSource): Promise<Outcome<Twenty>> {
  const { name, question, rival, replies, edition, insist = false } = state;
  if (!name || !question) return { kind: 'advanced', state };
  const teaching = { lesson: { name, question, rival }, replies, insist };
  const taught = await source.teach({ name: state.tree, edition }, teaching, state.starter);
  switch (taught.kind) {
    case 'learned':
      return { kind: 'advanced', state: ended(state, { ...taught, name }) };
    case 'queued':
      return { kind: 'advanced', state: ended(state, taught) };
    case 'disputed':
      return { kind: 'advanced', state: { ...state, dispute: taught.dispute } };
    case 'moved': {
      const latest = (await source.open(state.tree)) ?? opened;
      if (latest.edition !== edition) return { kind: 'advanced', state: ended(state, { kind: 'replaced' }) };
      return { ...resume({ ...state, draft: [name, question] }, replies, latest), notice: TREE_CHANGED };
    }
  }
}

async function submit(
  state: Stumped,
  draft: string[],
  opened: Opened,
  source: TreeSource,
): Promise<Outcome<Twenty>> {
  try {
    const name = newName(state, draft[0] ?? '', source);
    const question = vetted(draft[1] ?? '', 'question', source);
    const insist = state.insist && nameKey(name) === nameKey(state.name ?? '');
    return await learn({ ...afresh(state), draft, name, question, insist }, opened, source);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const aside = note(`${error.message} What you wrote is still under Teach me.`);
    return { kind: 'privateReply', state: { ...state, draft }, view: async () => aside };
  }
}

export async function teach(
  state: Stumped,
  move: Move,
  opened: Opened,
  source: TreeSource,
): Promise<Outcome<Twenty>> {
  const [typed = ''] = move.values ?? [];
  switch (move.kind) {
    case 'teach':
      return { kind: 'form', form: lessonForm(state) };
    case 'lesson':
      return submit(state, move.values ?? [], opened, source);
    case 'name': {
      const name = newName(state, typed, source);
      const dispute = findDispute(opened.tree, state.replies, name);
      return { kind: dispute ? 'advanced' : 'updated', state: { ...state, name, dispute } };
    }
    case 'question':
      return learn({ ...state, question: vetted(typed, 'question', source) }, opened, source);
    case 'insist':
      return learn({ ...state, dispute: undefined, insist: true }, opened, source);
    case 'back':
      return state.name
        ? { kind: 'advanced', state: afresh(state) }
        : resume(state, state.replies.slice(0, -1), opened);
    case 'stop':
      return { kind: 'advanced', state: ended(state, { kind: 'skipped' }) };
    default:
      return { kind: 'unchanged' };
  }
}
