import { t } from '../../i18n/message.js';
import type { Outcome } from '../game.js';
import { type Asking, ended, type Twenty, type TwentyRound } from './state.js';
import type { Opened } from './tree-source.js';
import { type Answer, walk } from './walk.js';

export const TREE_CHANGED = t('twenty.tree-changed');

export function firstQuestion(starter: string, { name, edition, tree }: Opened): Asking {
  const prompt = { text: tree.text(0), isQuestion: tree.isQuestion(0) };
  return { phase: 'ask', starter, tree: name, edition, replies: [], prompt };
}

/** Goes wherever these replies lead: to a question, a guess, or giving up. */
export function follow(
  before: TwentyRound,
  replies: Answer[],
  { tree, closed }: Opened,
): Extract<Outcome<Twenty>, { kind: 'advanced' }> {
  const { starter, edition, draft } = before;
  const round = { starter, tree: before.tree, edition, replies, draft };
  const { node, isStumped, used } = walk(tree, replies);
  if (isStumped) {
    const rival = tree.text(node);
    return {
      kind: 'advanced',
      state: closed ? ended(round, { kind: 'closed', reason: closed }) : { ...round, phase: 'teach', rival },
      events: [{ kind: 'stumped', player: starter, times: 1 }],
    };
  }
  const latest = replies.at(-1);
  return {
    kind: 'advanced',
    state: { ...round, phase: 'ask', prompt: { text: tree.text(node), isQuestion: tree.isQuestion(node) } },
    notice: latest && ![...used.values()].includes(latest) ? TREE_CHANGED : undefined,
  };
}

export function answer(state: Asking, action: string, opened: Opened): Outcome<Twenty> {
  const { prompt, replies } = state;
  if (action === 'back') return follow(state, replies.slice(0, -1), opened);
  if (action !== 'yes' && action !== 'no' && action !== 'unsure') return { kind: 'unchanged' };
  if (action === 'yes' && !prompt.isQuestion) {
    return {
      kind: 'advanced',
      state: ended(state, { kind: 'won', answer: prompt.text, questions: replies.length + 1 }),
    };
  }
  return follow(state, [...replies, { ...prompt, said: action }], opened);
}
