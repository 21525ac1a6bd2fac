import type { Tree } from '../tree.js';
import { matchTree } from './match-tree.js';
import { CELL_WORDS, rowOf, sharedBytes, type Table, UNKNOWN, usualWeight } from './table.js';

/** The table with what has happened to its tree: things taught, added, moved and removed, and their questions. */
export function tableAsPlayed(table: Table, tree: Tree): Table {
  const match = matchTree(table, tree);
  const things = match.things.toSorted(
    (a, b) => (a.row ?? table.names.length) - (b.row ?? table.names.length),
  );
  const questions = [...table.questions, ...match.addedQuestions.map((node) => tree.text(node))];
  const cells = sharedBytes(things.length * questions.length).fill(UNKNOWN);
  for (const [at, { row, facts }] of things.entries()) {
    const start = at * questions.length;
    if (row !== undefined) cells.set(rowOf(table, row), start);
    for (const { column, isYes } of facts) cells[start + column] = isYes ? CELL_WORDS.yes : CELL_WORDS.no;
  }
  const usual = usualWeight(table.weights);
  return {
    names: things.map(({ node }) => tree.text(node)),
    also: things.map(({ row }) => table.also[row ?? -1] ?? []),
    weights: things.map(({ row }) => table.weights[row ?? -1] ?? usual),
    questions,
    cells,
  };
}
