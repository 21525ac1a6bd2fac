import { sharedBytes, type Table, UNKNOWN } from '../table/table.js';
import { ownShare } from './cells.js';

/** Some of the cells of each line of a table, where a line is a row or a column. */
export interface SparseCells {
  /** Where each line's entries start, and then where the last one's end. */
  starts: Int32Array;
  /** Each is a cell's place in its line times 256, plus the cell as in cells.ts. */
  entries: Int32Array;
}

/** `cells` are line by line. */
function sparseCellsOf(
  cells: Uint8Array,
  lines: number,
  isKept: (at: number, place: number) => boolean,
): SparseCells {
  const length = cells.length / lines;
  const starts = new Int32Array(lines + 1);
  const write = (entries?: Int32Array): void => {
    for (let line = 0, at = 0, used = 0; line < lines; line++) {
      for (let place = 0; place < length; place++, at++) {
        if (!isKept(at, place)) continue;
        if (entries) entries[used] = (place << 8) | (cells[at] ?? 0);
        used++;
      }
      starts[line + 1] = used;
    }
  };
  // The first pass only counts.
  write();
  const entries = new Int32Array(sharedBytes((starts[lines] ?? 0) * Int32Array.BYTES_PER_ELEMENT).buffer);
  write(entries);
  return { starts, entries };
}

/** `at` is its place in the table, and `packed` is as in cells.ts. With kinds, a blank is a question about other things. */
export function isYesCell({ cells, broader }: Table, at: number, packed: number): boolean {
  return ownShare(packed) > 0 && !(broader && cells[at] === UNKNOWN);
}

/** Each row's cells at which some people say yes. They are few in most tables. */
export function yesCellsOf(table: Table, byRow: Uint8Array): SparseCells {
  return sparseCellsOf(byRow, table.names.length, (at) => isYesCell(table, at, byRow[at] ?? 0));
}

/** The first cell of each run of equal cells in a column. Runs are long, since similar things stand together. */
export function runsOf({ questions }: Table, byColumn: Uint8Array): SparseCells {
  return sparseCellsOf(
    byColumn,
    questions.length,
    (at, row) => row === 0 || byColumn[at] !== byColumn[at - 1],
  );
}
