import type { Tree } from '../games/twenty/tree.js';
import { type MarkedTree, withBranch, withoutBranch } from '../games/twenty/tree-edits.js';
import type { Removal } from './events.js';
import { matchNodes, NO_MATCH, outlineOf } from './match-nodes.js';

/** Where the removed branch is in the file that was kept. Format 1 noted only its wording and size. */
function removedNode(before: Tree, now: Tree, { node, text, answers }: Removal): number | undefined {
  if (node !== undefined) return node;
  const matches = matchNodes(outlineOf(before), outlineOf(now));
  const alike = before
    .nodesOf({ text, isQuestion: answers > 1 })
    .filter((other) => before.answersUnder(other) === answers);
  return alike.find((other) => matches?.[other] === NO_MATCH) ?? alike[0];
}

/** The smallest branch of the tree as it is now that holds what is left of an earlier branch, or of one above it. */
function counterpart(earlier: Tree, branch: number, now: Tree): number {
  const matches = matchNodes(outlineOf(earlier), outlineOf(now)) ?? new Int32Array();
  const isLeft = (node: number): boolean =>
    !earlier.isQuestion(node) && (matches[node] ?? NO_MATCH) !== NO_MATCH;
  const left = [...matches.keys()].filter(isLeft);
  const nearest = [left.find((node) => node >= branch), left.findLast((node) => node < branch)];
  const holds = (top: number, node: number = -1): boolean => node >= top && node < earlier.end(top);
  const top = [...earlier.ancestors(branch), branch].findLast((above) =>
    nearest.some((node) => holds(above, node)),
  );
  if (top === undefined) return 0;
  const places = Int32Array.from(
    left.filter((node) => holds(top, node)),
    (node) => matches[node] ?? 0,
  ).sort();
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  return [...now.ancestors(first), first].findLast((above) => last < now.end(above)) ?? 0;
}

/** Undoes the Remove with this id, given the tree as it was just before. All else that has happened since stays. */
export function withBranchBack(
  now: MarkedTree,
  before: MarkedTree,
  removal: Removal,
  id: number,
): MarkedTree | undefined {
  const node = removedNode(before.tree, now.tree, removal);
  const parent = node === undefined ? undefined : before.tree.parent(node);
  if (node === undefined || parent === undefined) return undefined;

  let place = counterpart(withoutBranch(before, node).tree, parent, now.tree);
  // Lessons taught since then were never asked about the removed answers, so those go back above them.
  const above = now.tree.ancestors(place);
  while ((now.marks[above.at(-1) ?? NO_MATCH] ?? 0) > id) place = above.pop() ?? 0;

  const question = { text: before.tree.text(parent), mark: before.marks[parent] ?? 0 };
  const branch = { tree: before.tree.branch(node), marks: before.marks.slice(node, before.tree.end(node)) };
  return withBranch(now, place, question, branch, node === before.tree.yes(parent) ? 'yes' : 'no');
}
