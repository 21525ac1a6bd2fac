import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../game/refusal.js';
import { messageOf } from '../game/text.js';
import { filesIn, ifMissing } from '../library/disk.js';
import { STARTER_FOLDER } from '../library/starters.js';
import { TreeFiles } from '../library/tree-files.js';
import { writeTree } from '../twenty/dat-write.js';
import { planLesson, type Teaching } from '../twenty/lesson.js';
import type { Listing, Opened, Pupil, Shelf, Taught } from '../twenty/shelf.js';

/** The trees in one folder. Lessons are saved there, even for a tree that was first read from `originals`. */
class FileShelf implements Shelf {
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
      throw new Refusal(`${name}: ${messageOf(error)}`);
    });
    return tree && { name, tree, edition: 0 };
  }

  async teach({ name }: Pupil, teaching: Teaching): Promise<Taught> {
    const opened = await this.open(name);
    const plan = opened ? planLesson(opened.tree, teaching) : ({ kind: 'moved' } as const);
    if (plan.kind !== 'grown') return plan;
    await this.#files
      .save(join(this.folder, name), plan.tree, writeTree(plan.tree))
      .catch((error: unknown) => {
        throw new Refusal(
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
export async function shelfFor(path: string | undefined, dataDir: string): Promise<[Shelf, string?]> {
  if (path === undefined) return [new FileShelf(join(dataDir, 'trees', 'terminal'), STARTER_FOLDER)];
  const stats = await stat(path).catch(ifMissing);
  if (!stats) throw new Refusal(`There is no file or directory called ${path}.`);
  if (!stats.isDirectory()) return [new FileShelf(dirname(path)), basename(path)];
  const shelf = new FileShelf(path);
  if ((await shelf.list()).length === 0) throw new Refusal(`There are no .dat files in ${path}.`);
  return [shelf];
}
