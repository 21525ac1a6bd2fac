import { sharedBytes, type Table, UNKNOWN } from '../table/table.js';
import { ownShare } from './cells.js';

/** Each row's cells at which some people say yes. They are few in most tables, so going through them is quick. */
export interface YesCells {
  /** Where each row's entries start, and then where the last one's end. */
  starts: Int32Array;
  /** Each is a question times 256, plus its cell as in cells.ts. */
  entries: Int32Array;
}

/** `at` is its place in the table, and `packed` is as in cells.ts. With kinds, a blank is a question about other things. */
export function isYesCell({ cells, broader }: Table, at: number, packed: number): boolean {
  return ownShare(packed) > 0 && !(broader && cells[at] === UNKNOWN);
}

/** `packed` is row by row. */
export function yesCellsOf(table: Table, packed: Uint8Array): YesCells {
  let count = 0;
  for (let at = 0; at < packed.length; at++) if (isYesCell(table, at, packed[at] ?? 0)) count++;
  const entries = new Int32Array(sharedBytes(count * Int32Array.BYTES_PER_ELEMENT).buffer);
  const starts = new Int32Array(table.names.length + 1);
  for (let row = 0, at = 0, used = 0; row < table.names.length; row++) {
    for (let question = 0; question < table.questions.length; question++, at++) {
      const cell = packed[at] ?? 0;
      if (isYesCell(table, at, cell)) entries[used++] = (question << 8) | cell;
    }
    starts[row + 1] = used;
  }
  return { starts, entries };
}
