import { crc32 } from 'node:zlib';
import { nameKey } from '../games/twenty/phrasing.js';
import type { Tree } from '../games/twenty/tree.js';
import { UserError } from '../i18n/user-error.js';

const REF = /^~(\d+)$/;
const fingerprintsByTree = new WeakMap<Tree, Uint32Array>();

/** For each node, a checksum of its text and of every question and turn on the way to it. */
function fingerprints(tree: Tree): Uint32Array {
  const known = fingerprintsByTree.get(tree);
  if (known) return known;
  const prints = new Uint32Array(tree.entries.length);
  tree.entries.forEach(({ text, isQuestion }, node) => {
    const print = crc32(text, prints[node]);
    prints[node] = print;
    if (!isQuestion) return;
    prints[tree.yes(node)] = print;
    prints[tree.no(node)] = ~print;
  });
  fingerprintsByTree.set(tree, prints);
  return prints;
}

/** Names one entry in a few characters. Lessons elsewhere do not disturb it, and it never fits a namesake. */
export function entryRef(tree: Tree, node: number): string {
  return `~${fingerprints(tree)[node]}`;
}

/** The entries that contain these words, exact names first. */
export function searchEntries(tree: Tree, typed: string, limit: number): number[] {
  const words = typed.trim().toLowerCase();
  const key = nameKey(words);
  const longestExact = words.length + 'Is it the ?'.length;
  const exact: number[] = [];
  const partial: number[] = [];
  tree.entries.forEach(({ text }, node) => {
    const isShort = text.length <= longestExact;
    if ((!isShort && partial.length >= limit) || !text.toLowerCase().includes(words)) return;
    (words && isShort && nameKey(text) === key ? exact : partial).push(node);
  });
  return [...exact, ...partial].slice(0, limit);
}

/** The node for an `entryRef`, or for words that were typed without choosing a suggestion. */
export function findEntry(tree: Tree, refOrWords: string): number {
  const [, print] = REF.exec(refOrWords) ?? [];
  const [found = -1] = print
    ? [fingerprints(tree).indexOf(Number(print))]
    : searchEntries(tree, refOrWords, 1);
  if (found >= 0) return found;
  throw new UserError(
    print
      ? 'The tree has changed there. Find the entry again with /trees edit.'
      : `Nothing in this tree says "${refOrWords}". Try fewer words.`,
  );
}
