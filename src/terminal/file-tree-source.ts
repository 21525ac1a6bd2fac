import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { PlayedEvent } from '../games/events.js';
import { writeTree } from '../games/twenty/dat-write.js';
import { buildKnowledge, type Knowledge } from '../games/twenty/guessing/knowledge.js';
import type { TableModel } from '../games/twenty/guessing/model.js';
import { withLesson } from '../games/twenty/lesson.js';
import { isTableFile } from '../games/twenty/table/table.js';
import { treeFromTable } from '../games/twenty/table/to-tree.js';
import type { Tree } from '../games/twenty/tree.js';
import type {
  LessonRequest,
  Listing,
  PlayableTree,
  Taught,
  TreeSource,
} from '../games/twenty/tree-source.js';
import { styleOf } from '../games/twenty/tree-style.js';
import { t } from '../i18n/message.js';
import { messageOf } from '../i18n/text.js';
import { UserError } from '../i18n/user-error.js';
import { filesIn, ifMissing } from '../trees/disk.js';
import { STARTER_FOLDER } from '../trees/starters.js';
import { TreeFiles } from '../trees/tree-files.js';
import { learnResults, readResults, resultsIn, writeResults } from './results-file.js';

function stemOf(file: string): string {
  return basename(file, extname(file));
}

/** A table's lessons go into a .dat beside it, so that nobody's spreadsheet is rewritten. */
function treeFileOf(name: string): string {
  return isTableFile(name) ? `${stemOf(name)}.dat` : name;
}

function resultsFileOf(name: string): string {
  return `${stemOf(name)}.results.json`;
}

function lessonNotSaved(error: unknown): never {
  throw new UserError(t('terminal.lesson-not-saved', { cause: messageOf(error) }));
}

/** The trees in one folder. Lessons are saved there, even for a tree that was first read from `originals`. */
export class FileTreeSource implements TreeSource {
  readonly #files = new TreeFiles();
  readonly #knowledge = new Map<string, Knowledge>();
  readonly #madeFromTables = new WeakMap<TableModel, Tree>();

  constructor(
    private readonly folder: string,
    private readonly originals: string = folder,
  ) {}

  async list(): Promise<Listing[]> {
    const names = new Set([...(await filesIn(this.originals)), ...(await filesIn(this.folder))]);
    const listings: Listing[] = [];
    for (const name of [...names].sort()) {
      const path = await this.#pathOf(name);
      if (isTableFile(name) && names.has(treeFileOf(name))) continue;
      if (await this.#isOffered(path)) listings.push({ name, comment: await this.#files.comment(path) });
    }
    return listings;
  }

  async open(name: string): Promise<PlayableTree | undefined> {
    const knowledge = await this.#knowledgeOf(name);
    return knowledge && { name, knowledge, style: styleOf(knowledge.tree), edition: 0 };
  }

  /** These are the player's own files, so nothing is held back. */
  screen(): boolean {
    return false;
  }

  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return task();
  }

  async teach({ tree: name, lesson, answers }: LessonRequest): Promise<Taught> {
    const knowledge = await this.#knowledgeOf(name);
    const tree = knowledge && withLesson(knowledge, lesson, answers);
    if (!tree) return { kind: 'moved' };
    await this.#files.save(join(this.folder, treeFileOf(name)), tree, writeTree(tree)).catch(lessonNotSaved);
    return { kind: 'learned' };
  }

  /** A table has no row for a taught thing, so the answers that describe it are kept in a file for later runs. */
  async record({ tree, result, isNewThing }: PlayedEvent): Promise<void> {
    const knowledge = this.#knowledge.get(tree);
    if (!knowledge) return;
    learnResults(knowledge, [result]);
    if (!isNewThing || !knowledge.withTable) return;
    await writeResults(join(this.folder, resultsFileOf(tree)), resultsIn(knowledge)).catch(lessonNotSaved);
  }

  async #knowledgeOf(name: string): Promise<Knowledge | undefined> {
    const tables = isTableFile(name)
      ? [name]
      : (await filesIn(this.originals)).filter((file) => /\.[ct]sv$/i.test(file));
    const table = tables.find((file) => stemOf(file) === stemOf(name));
    const model =
      table === undefined ? undefined : await this.#load(table, (path) => this.#files.loadModel(path));
    const tree =
      (await this.#load(treeFileOf(name), (path) => this.#files.load(path))) ??
      (model && this.#treeFrom(model));
    const before = this.#knowledge.get(name);
    if (!tree || (before?.tree === tree && before.withTable?.model === model)) return tree && before;
    const knowledge = buildKnowledge(tree, model);
    learnResults(knowledge, before ? resultsIn(before) : await this.#load(resultsFileOf(name), readResults));
    this.#knowledge.set(name, knowledge);
    return knowledge;
  }

  #treeFrom(model: TableModel): Tree {
    const tree = this.#madeFromTables.get(model) ?? treeFromTable(model.table);
    this.#madeFromTables.set(model, tree);
    return tree;
  }

  async #load<Content>(file: string, read: (path: string) => Promise<Content>): Promise<Content> {
    return read(await this.#pathOf(file)).catch((error: unknown) => {
      throw new UserError(t('terminal.bad-tree', { file, cause: messageOf(error) }));
    });
  }

  async #pathOf(name: string): Promise<string> {
    const own = join(this.folder, name);
    return (await stat(own).catch(ifMissing)) ? own : join(this.originals, name);
  }

  /** A folder's other .txt and .csv files are not offered, and nor are the hidden files that macOS leaves. */
  async #isOffered(path: string): Promise<boolean> {
    const ending = /^[^.].*\.(dat|txt|csv|tsv)$/is.exec(basename(path))?.[1]?.toLowerCase();
    if (ending === undefined || ending === 'dat') return ending === 'dat';
    if (ending !== 'txt') return (await this.#files.loadTable(path).catch(() => undefined)) !== undefined;
    return (await this.#files.load(path).catch(() => undefined))?.isQuestion(0) ?? false;
  }
}

/** The source for a file, for a folder or for the starters, and the tree to play if that settles it. */
export async function treeSourceFor(
  path: string | undefined,
  dataDir: string,
): Promise<[FileTreeSource, string?]> {
  if (path === undefined) return [new FileTreeSource(join(dataDir, 'trees', 'terminal'), STARTER_FOLDER)];
  const stats = await stat(path).catch(ifMissing);
  if (!stats) throw new UserError(t('terminal.no-such-path', { path }));
  if (!stats.isDirectory()) return [new FileTreeSource(dirname(path)), basename(path)];
  const source = new FileTreeSource(path);
  if ((await source.list()).length === 0) throw new UserError(t('terminal.no-trees', { path }));
  return [source];
}
