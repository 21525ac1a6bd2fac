import { rm, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { DAY } from '../../config/time.js';
import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { MIB } from '../../knowledge/limits.js';
import { deleteUnfinishedWrites, filesIn, ifMissing } from './disk.js';
import { TreeArchive } from './tree-archive.js';
import type { TreeId } from './tree-meta.js';
import { isTreeFile } from './tree-name.js';

const MAX_TREES = 100;
const MAX_SERVER_BYTES = 32 * MIB;
const NEXT_TABLE = '.next-table.csv';

/** `zoo.csv` for `zoo.dat`. */
export function tableName(name: string): string {
  return `${name.replace(/\.dat$/, '')}.csv`;
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(ifMissing))?.size ?? 0;
}

/** Where each server's files are, and how much it may keep there. */
export class Folders {
  /** Trees as they were before a replace, a delete or a Remove, labelled with that event's id. */
  readonly versions: TreeArchive;
  /** Uploads that wait for Replace. */
  readonly uploads: TreeArchive;
  readonly #trees: string;

  constructor(
    dataDir: string,
    /** These do not count toward a server's number of trees. */
    private readonly starters: readonly string[],
  ) {
    this.#trees = join(dataDir, 'trees');
    this.versions = new TreeArchive(join(dataDir, 'versions'));
    this.uploads = new TreeArchive(join(dataDir, 'uploads'), DAY);
  }

  path({ server, name }: TreeId): string {
    if (!isTreeFile(name)) throw new UserError(t('trees.unknown', { name }));
    // Every move comes here, and `join` would go through the whole path again.
    return this.#trees + sep + server + sep + name;
  }

  tablePath(tree: TreeId): string {
    return tableName(this.path(tree));
  }

  /** Where a new table waits until its `.dat` file has been written. */
  nextTablePath({ server, name }: TreeId): string {
    return join(this.#trees, server, `.${name}${NEXT_TABLE}`);
  }

  async names(server: string): Promise<string[]> {
    return (await filesIn(join(this.#trees, server))).filter(isTreeFile);
  }

  /**
   * Refuses a write that would take a server past its limits. Shrinking is always allowed.
   * `tableBytes` is left out when the table stays as it is.
   */
  async checkRoom(tree: TreeId, datBytes: number, tableBytes?: number): Promise<void> {
    const names = await this.names(tree.server);
    const isNew = !names.includes(tree.name) && !this.starters.includes(tree.name);
    if (isNew && names.filter((name) => !this.starters.includes(name)).length >= MAX_TREES) {
      throw new UserError(t('trees.too-many', { limit: MAX_TREES }));
    }
    let growth = datBytes - (await sizeOf(this.path(tree)));
    if (tableBytes !== undefined) growth += tableBytes - (await sizeOf(this.tablePath(tree)));
    if (growth <= 0) return;
    const paths = names.map((name) => this.path({ ...tree, name }));
    const sizes = await Promise.all([...paths, ...paths.map(tableName)].map(sizeOf));
    if (sizes.reduce((sum, size) => sum + size, growth) > MAX_SERVER_BYTES) {
      throw new UserError(t('trees.no-room', { limit: MAX_SERVER_BYTES / MIB }));
    }
  }

  async servers(): Promise<string[]> {
    const names = await Promise.all(this.#roots().map(filesIn));
    return [...new Set(names.flat())].filter((name) => /^\d+$/.test(name));
  }

  /** Removes what a crash left behind, and copies that are too old. */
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
