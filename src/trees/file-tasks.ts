import { readTree, readUploadedTree } from '../games/twenty/dat-read.js';
import { modelOf } from '../games/twenty/guessing/model.js';
import { lookalikes } from '../games/twenty/table/lookalikes.js';
import { readTable } from '../games/twenty/table/read.js';
import { treeFromTable } from '../games/twenty/table/to-tree.js';
import { writeTable } from '../games/twenty/table/write.js';
import { defineTasks } from '../workers/tasks.js';

export const fileTasks = defineTasks(
  import.meta.url,
  {
    readTree,
    readUploadedTree,
    readTable,
    writeTable,
    treeFromTable,
    lookalikes,
    modelOf,
  },
  // A column of words becomes a question for each word, so a short file can be a large table.
  { inlineBytes: { readTable: 4096 } },
);
