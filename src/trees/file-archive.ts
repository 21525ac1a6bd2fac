import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MIB } from '../games/twenty/limits.js';
import { deleteUnfinishedWrites, filesIn, ifMissing, writeDurably } from './disk.js';

const MAX_FILES = 100;
const MAX_BYTES = 32 * MIB;

/** Files that a server may want later. When it holds too much, the oldest go. */
export class FileArchive {
  constructor(
    readonly root: string,
    private readonly lifetime: number = Number.POSITIVE_INFINITY,
  ) {}

  async keep(server: string, name: string, bytes: Uint8Array): Promise<void> {
    await writeDurably(join(this.root, server, name), bytes);
    await this.tidy(server);
  }

  names(server: string): Promise<string[]> {
    return filesIn(join(this.root, server));
  }

  read(server: string, name: string): Promise<Buffer | undefined> {
    return readFile(join(this.root, server, name)).catch(ifMissing);
  }

  discard(server: string, name: string): Promise<void> {
    return rm(join(this.root, server, name), { force: true });
  }

  async tidy(server: string): Promise<void> {
    const folder = join(this.root, server);
    await deleteUnfinishedWrites(folder);
    const files = await Promise.all(
      (await filesIn(folder)).map(async (name) => ({ name, stats: await stat(join(folder, name)) })),
    );
    files.sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
    let bytes = 0;
    for (const [newer, { name, stats }] of files.entries()) {
      bytes += stats.size;
      const isOld = Date.now() - stats.mtimeMs > this.lifetime;
      if (isOld || newer >= MAX_FILES || bytes > MAX_BYTES) await this.discard(server, name);
    }
  }
}
