import { nameKey } from '../games/twenty/phrasing.js';
import type { Tree } from '../games/twenty/tree.js';
import { type Branch, fold, fork, type MarkedTree, treeOfBranch } from '../games/twenty/tree-edits.js';

type Side = 'yes' | 'no';

/** The side of a question on which each answer beneath it stands, by the answer's name key. */
function sidesOf(tree: Tree, question: string): Map<string, Side> {
  const sides = new Map<string, Side>();
  for (const asked of tree.nodesOf({ text: question, isQuestion: true })) {
    for (let node = asked; node < tree.end(asked); node++) {
      if (!tree.isQuestion(node)) sides.set(nameKey(tree.text(node)), node < tree.no(asked) ? 'yes' : 'no');
    }
  }
  return sides;
}

/**
 * Brings a question from an old tree into a new one, in place of a question that parts the answers beneath it
 * in the same way. Anywhere else it would say something false, so without such a place it stays out.
 */
export function withQuestionKept(marked: MarkedTree, old: Tree, text: string): MarkedTree {
  const timesAsked = (question: string): number =>
    marked.tree.nodesOf({ text: question, isQuestion: true }).length;
  const sides = sidesOf(old, text);
  if (sides.size === 0 || timesAsked(text) > 0) return marked;
  let isPlaced = false;
  const root = fold<{ branch: Branch; side?: Side }>(
    marked,
    (leaf) => ({ branch: leaf, side: sides.get(nameKey(leaf.text)) }),
    (question, yes, no) => {
      const isParted = yes.side && no.side && yes.side !== no.side;
      // The question that gives way must still be asked somewhere else.
      if (isPlaced || !isParted || question.mark || timesAsked(question.text) < 2) {
        const side = yes.side === no.side ? yes.side : undefined;
        return { branch: fork(question, yes.branch, no.branch), side };
      }
      isPlaced = true;
      const [onYes, onNo] = yes.side === 'yes' ? [yes, no] : [no, yes];
      return { branch: fork({ text, mark: 0 }, onYes.branch, onNo.branch) };
    },
  );
  return treeOfBranch(root.branch, marked.tree.comment);
}
