import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../config/time.js';
import { writeTree } from '../games/twenty/dat-write.js';
import type { Tree } from '../games/twenty/tree.js';
import type { Listing } from '../games/twenty/tree-source.js';
import { UserError } from '../i18n/user-error.js';
import { Queues } from '../storage/queues.js';
import type { Write } from '../storage/record-type.js';
import { deleteDurably, ifMissing } from './disk.js';
import { type Change, keepsOldFile } from './events.js';
import type { Folders } from './folders.js';
import type { History, TreeMeta } from './history.js';
import { STARTER_FOLDER, STARTERS } from './starters.js';
import { TreeFiles } from './tree-files.js';
import { matchName } from './tree-name.js';

export interface TreeRef {
  server: string;
  name: string;
}

export interface Edit {
  change: Change;
  by: string | undefined;
  /** Undefined deletes the file. */
  tree: Tree | undefined;
  /** The teachers who lose a lesson by it. */
  debits?: string[];
  alongside?: Write[];
}

/** A tree's name in a stash, told apart by an event's number or an upload's token. */
export function versionName(name: string, mark: number | string): string {
  return `${mark}-${name}`;
}

function digestOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && hash('sha1', bytes);
}

/** The servers' trees: a server's own file where it has one, and otherwise the starter. */
export class TreeRepository {
  readonly #files = new TreeFiles();
  readonly #queues = new Queues();

  constructor(
    readonly folders: Folders,
    readonly history: History,
    private readonly now: Clock,
  ) {}

  async names(server: string): Promise<string[]> {
    return [...(await this.#paths(server)).keys()].sort();
  }

  async list(server: string): Promise<Listing[]> {
    const trees = [...(await this.#paths(server))].sort(([one], [other]) => (one < other ? -1 : 1));
    return Promise.all(
      trees.map(async ([name, path]) => ({ name, comment: await this.#files.comment(path) })),
    );
  }

  /** Also the trees that were deleted, which still have a history. */
  async namesEver(server: string): Promise<string[]> {
    const names = await this.names(server);
    return [...new Set([...names, ...(await this.history.names(server))])];
  }

  /** The tree that a person means by what they typed. */
  async find(server: string, typed: string, among: Promise<string[]> = this.names(server)): Promise<TreeRef> {
    const name = matchName(await among, typed);
    if (!name) throw new UserError(`There is no tree called "${typed}". Choose one from the suggestions.`);
    return { server, name };
  }

  /** Undefined when there is no such tree. */
  async load(ref: TreeRef): Promise<Tree | undefined> {
    try {
      return await this.#ownOrStarter(ref, (path) => this.#files.load(path));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `${ref.name} is damaged. ${error.message} A moderator can download, mend and upload it.`,
      );
    }
  }

  async require(ref: TreeRef): Promise<Tree> {
    const tree = await this.load(ref);
    if (!tree)
      throw new UserError(`${ref.name} has been deleted. A moderator can bring it back with /trees undo.`);
    return tree;
  }

  /** The file as it is, even when it is damaged. */
  bytes(ref: TreeRef): Promise<Buffer | undefined> {
    return this.#ownOrStarter(ref, (path) => readFile(path).catch(ifMissing));
  }

  /** The tree's settings, once any change in progress has finished. */
  async settled(ref: TreeRef): Promise<TreeMeta> {
    const meta = await this.history.meta(ref.server, ref.name);
    return meta.pending ? this.changing(ref, async (latest) => latest) : meta;
  }

  /** One task at a time for each server, because its trees share one allowance of space. */
  exclusively<Result>(server: string, task: () => Promise<Result>): Promise<Result> {
    return this.#queues.run(server, task);
  }

  changing<Result>(ref: TreeRef, task: (meta: TreeMeta) => Promise<Result>): Promise<Result> {
    return this.exclusively(ref.server, async () => task(await this.#recover(ref)));
  }

  /**
   * Writes a change and gives its number. Call only from within `changing`. The event is noted
   * as pending before the file is touched, so after a crash the file decides whether it happened.
   */
  async apply(
    ref: TreeRef,
    meta: TreeMeta,
    { change, by, tree, debits = [], alongside }: Edit,
  ): Promise<number> {
    const { server, name } = ref;
    const path = this.folders.path(server, name);
    const event = { id: meta.events + 1, at: this.now(), by, change };
    const bytes = tree && writeTree(tree);
    if (bytes) await this.folders.checkRoom(server, name, bytes.length);
    const old = keepsOldFile(change) && (await this.bytes(ref));
    if (old) await this.folders.versions.keep(server, versionName(name, event.id), old);

    const pending = { event, digest: digestOf(bytes), debits };
    await this.history.saveMeta(server, name, { ...meta, pending }, alongside);
    await (tree && bytes ? this.#files.save(path, tree, bytes) : deleteDurably(path));
    await this.history.confirm(server, name, meta, pending);
    return event.id;
  }

  /** Each tree's file, by name. A server's own takes the place of the starter. */
  async #paths(server: string): Promise<Map<string, string>> {
    const paths = new Map<string, string>();
    const metas = await Promise.all(STARTERS.map((name) => this.history.meta(server, name)));
    for (const [index, name] of STARTERS.entries()) {
      if (!metas[index]?.isDeleted) paths.set(name, join(STARTER_FOLDER, name));
    }
    for (const name of await this.folders.names(server)) paths.set(name, this.folders.path(server, name));
    return paths;
  }

  async #recover({ server, name }: TreeRef): Promise<TreeMeta> {
    const { pending, ...meta } = await this.history.meta(server, name);
    if (!pending) return meta;
    const bytes = await readFile(this.folders.path(server, name)).catch(ifMissing);
    if (digestOf(bytes) === pending.digest) await this.history.confirm(server, name, meta, pending);
    else await this.history.saveMeta(server, name, meta);
    return this.history.meta(server, name);
  }

  async #ownOrStarter<Value>(
    { server, name }: TreeRef,
    read: (path: string) => Promise<Value | undefined>,
  ): Promise<Value | undefined> {
    const own = await read(this.folders.path(server, name));
    if (own || !STARTERS.includes(name) || (await this.history.meta(server, name)).isDeleted) return own;
    return read(join(STARTER_FOLDER, name));
  }
}
