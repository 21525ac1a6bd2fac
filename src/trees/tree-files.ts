import { createReadStream, type Stats, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import { readComment, readTree } from '../games/twenty/dat-read.js';
import { checkFileSize, MIB } from '../games/twenty/limits.js';
import type { Tree } from '../games/twenty/tree.js';
import { UserError } from '../i18n/user-error.js';
import { writeDurably } from './disk.js';

const CACHE_BYTES = 96 * MIB;
const BYTES_PER_ENTRY = 100;
const HEAD_BYTES = 4096;

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Reads and writes tree files. A cached tree is used only while its file is unchanged, so hand edits count at once. */
export class TreeFiles {
  readonly #trees = new LRUCache<string, { stamp: string; tree: Tree }>({ maxSize: CACHE_BYTES });
  readonly #comments = new LRUCache<string, { stamp: string; comment: string }>({ max: 2000 });

  /** Undefined when there is no such file. Throws a UserError when it is not a tree. */
  async load(path: string): Promise<Tree | undefined> {
    // Every move comes here, and going through the thread pool would cost more than the move.
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const known = this.#trees.get(path);
    if (known?.stamp === stampOf(stats)) return known.tree;
    if (stats.isDirectory()) throw new UserError('This is a folder, not a tree file.');
    checkFileSize(stats.size);
    return this.#remember(path, stats, readTree(await readFile(path)));
  }

  /** Reads only the start of the file. One bad file must not spoil a list, so this never fails. */
  async comment(path: string): Promise<string> {
    try {
      const stamp = stampOf(statSync(path));
      const known = this.#comments.get(path);
      if (known?.stamp === stamp) return known.comment;
      const start = await buffer(createReadStream(path, { end: HEAD_BYTES }));
      const comment = readComment(
        start.subarray(0, Math.max(0, start.lastIndexOf('\n'), start.lastIndexOf('\r'))),
      );
      this.#comments.set(path, { stamp, comment });
      return comment;
    } catch {
      return '(cannot be read)';
    }
  }

  async save(path: string, tree: Tree, bytes: Uint8Array): Promise<void> {
    await writeDurably(path, bytes);
    this.#remember(path, statSync(path), tree);
  }

  #remember(path: string, stats: Stats, tree: Tree): Tree {
    const size = 2 * stats.size + BYTES_PER_ENTRY * tree.entries.length;
    this.#trees.set(path, { stamp: stampOf(stats), tree }, { size });
    return tree;
  }
}
