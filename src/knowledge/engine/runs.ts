import { sharedBytes } from '../table/table.js';

/**
 * Each column as runs of equal cells. Similar things stand together in most tables, and few get a yes to any
 * one question, so a column has far fewer runs than cells.
 */
export interface Runs {
  /** Where each column's entries start, and then where the last one's end. */
  starts: Int32Array;
  /** Each is a run's first row times 256, plus its cell as in cells.ts. */
  entries: Int32Array;
}

/** `packed` is row by row. */
export function runsOf(packed: Uint8Array, columns: number): Runs {
  const forEachRun = (visit: (column: number, entry: number) => void): void => {
    for (let row = 0, at = 0; at < packed.length; row++) {
      for (let column = 0; column < columns; column++, at++) {
        const cell = packed[at] ?? 0;
        if (row === 0 || cell !== packed[at - columns]) visit(column, (row << 8) | cell);
      }
    }
  };
  const starts = new Int32Array(columns + 1);
  forEachRun((column) => {
    starts[column + 1] = (starts[column + 1] ?? 0) + 1;
  });
  for (let column = 0; column < columns; column++)
    starts[column + 1] = (starts[column + 1] ?? 0) + (starts[column] ?? 0);

  const entries = new Int32Array(sharedBytes((starts[columns] ?? 0) * Int32Array.BYTES_PER_ELEMENT).buffer);
  const next = starts.slice();
  forEachRun((column, entry) => {
    const at = next[column] ?? 0;
    entries[at] = entry;
    next[column] = at + 1;
  });
  return { starts, entries };
}
