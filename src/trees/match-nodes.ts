import { crc32 } from 'node:zlib';
import type { Tree } from '../games/twenty/tree.js';

/** A tree without its text: for each node a checksum of its wording, which is odd for a question. */
export type Outline = Int32Array;

export const NO_MATCH = -1;

/** One of the two trees that are being compared. */
interface Compared {
  outline: Outline;
  parents: Int32Array;
  noSides: Int32Array;
  /** A checksum of every question and turn on the way to each node. */
  ways: Int32Array;
  /** Each node's counterpart in the other tree. */
  matches: Int32Array;
}

type KeyOf = (tree: Compared, node: number) => unknown[];

export function outlineOf(tree: Tree): Outline {
  return new Int32Array(tree.size).map(
    (_zero, node) => (crc32(tree.text(node)) << 1) | Number(tree.isQuestion(node)),
  );
}

function isQuestion({ outline }: Compared, node: number): boolean {
  return ((outline[node] ?? 0) & 1) === 1;
}

function compared(outline: Outline): Compared {
  const blank = (): Int32Array => new Int32Array(outline.length).fill(NO_MATCH);
  const tree = { outline, parents: blank(), noSides: blank(), ways: blank(), matches: blank() };
  const awaitingNo: number[] = [];
  for (let node = 1; node < outline.length; node++) {
    const isYes = isQuestion(tree, node - 1);
    const parent = isYes ? node - 1 : (awaitingNo.pop() ?? 0);
    if (isYes) awaitingNo.push(parent);
    else tree.noSides[parent] = node;
    tree.parents[node] = parent;
    tree.ways[node] =
      Math.imul((tree.ways[parent] ?? 0) ^ (outline[parent] ?? 0), 0x01000193) + Number(isYes);
  }
  return tree;
}

const turnTo: KeyOf = ({ outline, parents }, node) => [
  outline[parents[node] ?? 0],
  parents[node] === node - 1,
];

/** What nodes of the same wording must also share, from the surest sign to none at all. */
const CONTEXTS: KeyOf[] = [
  ({ ways }, node) => [ways[node]],
  (tree, node) => [turnTo(tree, node), tree.outline[node + 1], tree.outline[node + 2]],
  ({ outline }, node) => [outline[node + 1], outline[node + 2]],
  ({ outline }, node) => [outline[node + 1]],
  turnTo,
  () => [],
];

function unmatchedByKey(tree: Compared, context: KeyOf): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  tree.matches.forEach((match, node) => {
    if (match !== NO_MATCH) return;
    const key = `${tree.outline[node]} ${context(tree, node)}`;
    if (!groups.get(key)?.push(node)) groups.set(key, [node]);
  });
  return groups;
}

function pair(before: Compared, node: number, after: Compared, other: number): void {
  before.matches[node] = other;
  after.matches[other] = node;
}

function matchByWording(before: Compared, after: Compared): void {
  for (const context of CONTEXTS) {
    const candidates = unmatchedByKey(after, context);
    for (const [key, nodes] of unmatchedByKey(before, context)) {
      const others = candidates.get(key);
      // When there are more on one side, any choice among them would be a guess.
      if (others?.length !== nodes.length) continue;
      for (const [at, node] of nodes.entries()) pair(before, node, after, others[at] ?? 0);
    }
  }
}

/** A reworded answer is known by the question above it, and a reworded question by both of its branches. */
function matchByPlace(before: Compared, after: Compared): void {
  const matchOf = (node: number | undefined): number => before.matches[node ?? NO_MATCH] ?? NO_MATCH;
  for (let node = before.outline.length - 1; node >= 0; node--) {
    if (matchOf(node) !== NO_MATCH) continue;
    let other: number | undefined;
    if (isQuestion(before, node)) {
      other = after.parents[matchOf(node + 1)];
      if (other !== after.parents[matchOf(before.noSides[node])]) continue;
    } else {
      const parent = matchOf(before.parents[node]);
      if (parent === NO_MATCH) continue;
      other = before.parents[node] === node - 1 ? parent + 1 : after.noSides[parent];
    }
    if (other === undefined || after.matches[other] !== NO_MATCH) continue;
    if (isQuestion(after, other) === isQuestion(before, node)) pair(before, node, after, other);
  }
}

/**
 * For each node of an earlier tree, where it is after edits that the bot did not see, or NO_MATCH.
 * Undefined when the later one is another tree altogether, whose shared words are a coincidence.
 */
export function matchNodes(earlier: Outline, later: Outline): Int32Array | undefined {
  if (earlier.length === later.length && earlier.every((print, node) => print === later[node])) {
    return earlier.map((_print, node) => node);
  }
  const [before, after] = [compared(earlier), compared(later)];
  matchByWording(before, after);
  const matched = before.matches.filter((match) => match !== NO_MATCH).length;
  if (2 * matched < Math.min(earlier.length, later.length)) return undefined;
  matchByPlace(before, after);
  return before.matches;
}
