import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { writeTree } from '../games/twenty/dat-write.js';
import { planLesson, type Teaching } from '../games/twenty/lesson.js';
import type { Listing, Opened, Taught, TreeSource, TreeVersion } from '../games/twenty/tree-source.js';
import { messageOf } from '../i18n/text.js';
import { UserError } from '../i18n/user-error.js';
import { filesIn, ifMissing } from '../trees/disk.js';
import { STARTER_FOLDER } from '../trees/starters.js';
import { TreeFiles } from '../trees/tree-files.js';

/** The trees in one folder. Lessons are saved there, even for a tree that was first read from `originals`. */
class FileTreeSource implements TreeSource {
  readonly #files = new TreeFiles();

  constructor(
    private readonly folder: string,
    private readonly originals: string = folder,
  ) {}

  async list(): Promise<Listing[]> {
    const names = new Set([...(await filesIn(this.originals)), ...(await filesIn(this.folder))]);
    const listings: Listing[] = [];
    for (const name of [...names].sort()) {
      const path = await this.#source(name);
      if (await this.#isTree(path)) listings.push({ name, comment: await this.#files.comment(path) });
    }
    return listings;
  }

  async open(name: string): Promise<Opened | undefined> {
    const tree = await this.#files.load(await this.#source(name)).catch((error: unknown) => {
      throw new UserError(`${name}: ${messageOf(error)}`);
    });
    return tree && { name, tree, edition: 0 };
  }

  async teach({ name }: TreeVersion, teaching: Teaching): Promise<Taught> {
    const opened = await this.open(name);
    const plan = opened ? planLesson(opened.tree, teaching) : ({ kind: 'moved' } as const);
    if (plan.kind !== 'grown') return plan;
    await this.#files
      .save(join(this.folder, name), plan.tree, writeTree(plan.tree))
      .catch((error: unknown) => {
        throw new UserError(
          `The lesson was not saved (${messageOf(error)}). Mend that and try again, or type stop.`,
        );
      });
    return { kind: 'learned' };
  }

  async #source(name: string): Promise<string> {
    const own = join(this.folder, name);
    return (await stat(own).catch(ifMissing)) ? own : join(this.originals, name);
  }

  /** A folder's other .txt files are not offered, and nor are the hidden files that macOS leaves. */
  async #isTree(path: string): Promise<boolean> {
    const [, ending] = /^[^.].*\.(dat|txt)$/is.exec(basename(path)) ?? [];
    if (ending?.toLowerCase() !== 'txt') return ending !== undefined;
    return (await this.#files.load(path).catch(() => undefined))?.isQuestion(0) ?? false;
  }
}

/** The shelf for a file, for a folder or for the starters, and the tree to play if that settles it. */
export async function treeSourceFor(
  path: string | undefined,
  dataDir: string,
): Promise<[TreeSource, string?]> {
  if (path === undefined) return [new FileTreeSource(join(dataDir, 'trees', 'terminal'), STARTER_FOLDER)];
  const stats = await stat(path).catch(ifMissing);
  if (!stats) throw new UserError(`There is no file or directory called ${path}.`);
  if (!stats.isDirectory()) return [new FileTreeSource(dirname(path)), basename(path)];
  const source = new FileTreeSource(path);
  if ((await source.list()).length === 0) throw new UserError(`There are no .dat files in ${path}.`);
  return [source];
}
