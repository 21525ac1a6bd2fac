import { sharedBytes } from '../table/table.js';

/**
 * Each column as runs of equal cells. Similar things stand together in most tables, and few get a yes to any
 * one question, so a column has far fewer runs than cells.
 */
export interface Runs {
  /** Where each column's lengths start. */
  starts: Int32Array;
  lengths: Uint8Array;
}

/** So that a length takes one byte, since a table of noise has nearly as many runs as cells. */
const LONGEST_RUN = 255;

export function runsOf(byColumn: Uint8Array, columns: number): Runs {
  const rows = byColumn.length / columns;
  const starts = new Int32Array(columns);
  const found = new Uint8Array(byColumn.length);
  let count = 0;
  for (let column = 0, at = 0; column < columns; column++) {
    starts[column] = count;
    for (const end = at + rows; at < end; ) {
      const first = at++;
      while (at < end && at - first < LONGEST_RUN && byColumn[at] === byColumn[first]) at++;
      found[count++] = at - first;
    }
  }
  const lengths = sharedBytes(count);
  lengths.set(found.subarray(0, count));
  return { starts, lengths };
}
