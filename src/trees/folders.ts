import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../config/time.js';
import { MIB } from '../games/twenty/limits.js';
import { UserError } from '../i18n/user-error.js';
import { deleteUnfinishedWrites, filesIn, ifMissing } from './disk.js';
import { FileArchive } from './file-archive.js';
import { STARTERS } from './starters.js';
import { isTreeFile } from './tree-name.js';

const MAX_TREES = 100;
const MAX_SERVER_BYTES = 32 * MIB;

/** Where each server's files are, and how much it may keep there. */
export class Folders {
  /** Files as they were before a replace, a delete or a removal. */
  readonly versions: FileArchive;
  /** Uploads that wait for Replace. */
  readonly uploads: FileArchive;
  readonly #trees: string;

  constructor(dataDir: string) {
    this.#trees = join(dataDir, 'trees');
    this.versions = new FileArchive(join(dataDir, 'versions'));
    this.uploads = new FileArchive(join(dataDir, 'uploads'), DAY);
  }

  path(server: string, name: string): string {
    if (!isTreeFile(name)) throw new UserError(`There is no tree called "${name}".`);
    return join(this.#trees, server, name);
  }

  async names(server: string): Promise<string[]> {
    return (await filesIn(join(this.#trees, server))).filter(isTreeFile);
  }

  /** Refuses a write that would take a server past its limits. Shrinking is always allowed. */
  async checkRoom(server: string, name: string, bytes: number): Promise<void> {
    const names = await this.names(server);
    const isNew = !names.includes(name) && !STARTERS.includes(name);
    if (isNew && names.filter((other) => !STARTERS.includes(other)).length >= MAX_TREES) {
      throw new UserError(`A server can have at most ${MAX_TREES} trees. Make room with /trees delete.`);
    }
    const sizes = await Promise.all(
      names.map(async (other) => (await stat(this.path(server, other)).catch(ifMissing))?.size ?? 0),
    );
    const growth = bytes - (sizes[names.indexOf(name)] ?? 0);
    if (growth > 0 && sizes.reduce((sum, size) => sum + size, growth) > MAX_SERVER_BYTES) {
      throw new UserError(
        `A server's trees can take at most ${MAX_SERVER_BYTES / MIB} MiB. A moderator can make room with /trees delete.`,
      );
    }
  }

  async servers(): Promise<string[]> {
    const names = await Promise.all(this.#roots().map(filesIn));
    return [...new Set(names.flat())].filter((name) => /^\d+$/.test(name));
  }

  async tidy(server: string): Promise<void> {
    await deleteUnfinishedWrites(join(this.#trees, server));
    await this.versions.tidy(server);
    await this.uploads.tidy(server);
  }

  async erase(server: string): Promise<void> {
    for (const root of this.#roots()) await rm(join(root, server), { recursive: true, force: true });
  }

  #roots(): string[] {
    return [this.#trees, this.versions.root, this.uploads.root];
  }
}
