import { crc32 } from 'node:zlib';
import { Refusal } from '../game/refusal.js';
import { nameKey } from '../twenty/phrasing.js';
import type { Tree } from '../twenty/tree.js';

const REF = /^(\d+)~(\d+)$/;

/** Names one entry in a few characters, in a way that survives lessons elsewhere in the tree. */
export function entryRef(tree: Tree, node: number): string {
  return `${node}~${crc32(tree.text(node))}`;
}

function nodesWhere(tree: Tree, test: (text: string) => boolean): number[] {
  const nodes: number[] = [];
  tree.entries.forEach(({ text }, node) => {
    if (test(text)) nodes.push(node);
  });
  return nodes;
}

/** The entries that contain these words, exact names first. */
export function searchEntries(tree: Tree, typed: string, limit: number): number[] {
  const words = typed.trim().toLowerCase();
  const matches = nodesWhere(tree, (text) => text.toLowerCase().includes(words));
  if (!words) return matches.slice(0, limit);
  const key = nameKey(words);
  const longestExact = words.length + 'Is it the ?'.length;
  const exact = matches.filter(
    (node) => tree.text(node).length <= longestExact && nameKey(tree.text(node)) === key,
  );
  return [...new Set([...exact.slice(0, limit), ...matches.slice(0, limit)])].slice(0, limit);
}

/** The node for an `entryRef`, or for words that were typed without choosing a suggestion. */
export function findEntry(tree: Tree, refOrWords: string): number {
  const [, node, checksum] = (REF.exec(refOrWords) ?? []).map(Number);
  if (node === undefined) {
    const [found] = searchEntries(tree, refOrWords, 1);
    if (found === undefined) throw new Refusal(`Nothing in this tree says "${refOrWords}". Try fewer words.`);
    return found;
  }
  if (node < tree.entries.length && crc32(tree.text(node)) === checksum) return node;
  const [moved, twin] = nodesWhere(tree, (text) => crc32(text) === checksum);
  if (moved === undefined || twin !== undefined) {
    throw new Refusal('The tree has changed there. Find the entry again with /trees edit.');
  }
  return moved;
}
