import { z } from 'zod';
import type { PlayedEvent } from '../events.js';
import type { Answer } from './guessing/answers.js';
import type { Knowledge } from './guessing/knowledge.js';
import { resultOf } from './guessing/results.js';
import { findThing } from './guessing/things.js';
import { walk } from './guessing/walk.js';
import { nameKey } from './phrasing.js';
import type { Tree } from './tree.js';

/** `question` is yes for `name` and no for `rival`, the wrong guess. */
export const lessonSchema = z.object({ name: z.string(), question: z.string(), rival: z.string() });
export type Lesson = z.infer<typeof lessonSchema>;

/** The question at which the player left the way to a name that the tree already holds. */
export const disputeSchema = z.object({
  name: z.string(),
  question: z.string(),
  mine: z.enum(['yes', 'no']),
  wasUnsure: z.boolean(),
});
export type Dispute = z.infer<typeof disputeSchema>;

export interface Teaching {
  lesson: Lesson;
  replies: Answer[];
  /** Learn it even though the name is known. */
  insist: boolean;
}

export type Plan =
  | { kind: 'grown'; tree: Tree }
  | { kind: 'learned' }
  | { kind: 'disputed'; dispute: Dispute }
  | { kind: 'moved' };

/** Where the wrong guess is now, looking past any question that was reworded under the game. */
function findRival(tree: Tree, from: number, rival: string): number | undefined {
  for (let node = from; node < tree.end(from); node++) {
    if (!tree.isQuestion(node) && tree.text(node) === rival) return node;
  }
  return undefined;
}

export function findDispute(tree: Tree, replies: Answer[], name: string): Dispute | undefined {
  const { node, used } = walk(tree, replies);
  const key = nameKey(name);
  const namesakes: number[] = [];
  tree.entries.forEach(({ text, isQuestion }, at) => {
    if (!isQuestion && at !== node && nameKey(text) === key) namesakes.push(at);
  });
  // The namesake that shares the most answers with the player makes the fairest comparison.
  for (const fork of tree.ancestors(node).reverse()) {
    const known = namesakes.find((at) => at > fork && at < tree.end(fork));
    if (known === undefined) continue;
    return {
      name: tree.text(known),
      question: tree.text(fork),
      mine: known < tree.no(fork) ? 'yes' : 'no',
      wasUnsure: (used.get(fork)?.said ?? 'unsure') === 'unsure',
    };
  }
  return undefined;
}

export function holdsLesson(tree: Tree, node: number, { name, question }: Lesson): boolean {
  return (
    tree.isQuestion(node) &&
    tree.text(node) === question &&
    tree.text(tree.lastAnswer(tree.yes(node))) === name
  );
}

/** What teaching would do to the tree as it is now. Teaching the same thing twice changes it once. */
export function planLesson(tree: Tree, { lesson, replies, insist }: Teaching): Plan {
  const spot = findRival(tree, walk(tree, replies).node, lesson.rival);
  if (spot === undefined) return { kind: 'moved' };
  const alreadyThere = (node: number): boolean =>
    tree.lastAnswer(node) === spot && holdsLesson(tree, node, lesson);
  if (tree.ancestors(spot).some(alreadyThere)) return { kind: 'learned' };
  const dispute = insist ? undefined : findDispute(tree, replies, lesson.name);
  if (dispute) return { kind: 'disputed', dispute };
  const question = { text: lesson.question, isQuestion: true };
  return { kind: 'grown', tree: tree.spliced(spot, 0, question, { text: lesson.name, isQuestion: false }) };
}

/** Whether the name is already on the yes side of the question, with the wrong guess on the other. */
export function isLearned(tree: Tree, { name, question, rival }: Lesson): boolean {
  return tree
    .nodesOf({ text: question, isQuestion: true })
    .some(
      (node) =>
        tree.text(tree.lastAnswer(tree.yes(node))) === name && tree.text(tree.lastAnswer(node)) === rival,
    );
}

/** The tree with the lesson in the wrong guess's place. Undefined when that guess is no longer there. */
export function withLesson(
  knowledge: Knowledge,
  lesson: Lesson,
  answers: readonly Answer[],
): Tree | undefined {
  const rival = findThing(knowledge, lesson.rival, answers);
  const added = [
    { text: lesson.question, isQuestion: true },
    { text: lesson.name, isQuestion: false },
  ];
  return rival && knowledge.tree.spliced(rival.node, 0, ...added);
}

/** A lesson's round as a result of play. A table has no row for the new thing, so this is what describes it. */
export function lessonPlayed(
  tree: string,
  teacher: string,
  { name, question }: Lesson,
  answers: readonly Answer[],
  isNewThing: boolean,
): PlayedEvent {
  const result = resultOf(teacher, name, [...answers, { text: question, isQuestion: true, said: 'yes' }]);
  return { kind: 'played', tree, result, isNewThing };
}
