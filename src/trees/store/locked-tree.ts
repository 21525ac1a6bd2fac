import { readFile } from 'node:fs/promises';
import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import type { Edit } from '../../knowledge/changes/change.js';
import type { WordedTable } from '../../knowledge/changes/worded-table.js';
import type { Tree } from '../../knowledge/dat/tree.js';
import { writeTree } from '../../knowledge/dat/write.js';
import type { TableModel } from '../../knowledge/engine/model.js';
import { MAX_ADDED_THINGS } from '../../knowledge/limits.js';
import type { Store } from '../../storage/store.js';
import { type Change, keepsVersion } from '../history/events.js';
import type { History } from '../history/history.js';
import { trackingFromHistory } from '../migrate/format-1.js';
import { type ChangeStore, changesIn, type EventChanges } from './change-store.js';
import { ifMissing } from './disk.js';
import { digestOfFile } from './file-tasks.js';
import type { Folders } from './folders.js';
import { inLanguage, writtenTree } from './table-source.js';
import { packed, type SentTable } from './table-tasks.js';
import { type TrackedTree, untracked } from './tracked-tree.js';
import type { TreeCopy } from './tree-archive.js';
import type { PlainTree, TableTree, TreeLoader, TreeRef } from './tree-loader.js';
import type { TreeMeta, TreeOrigin } from './tree-meta.js';
import { treeTasks } from './tree-tasks.js';
import type { Credit, ServerLock, TreeContents, TreeWrite, TreeWriter } from './tree-writer.js';

/** A tree that is ready to be changed. */
export type CurrentTree = TableTree | (PlainTree & { tracked: TrackedTree });

export interface TreeStores {
  store: Store;
  folders: Folders;
  history: History;
  changes: ChangeStore;
  loader: TreeLoader;
  writer: TreeWriter;
}

/** More edits than this at once are one event, so that a large upload does not bury the history. */
const MAX_SEPARATE_EDITS = 100;

export async function wordedIn(
  { source, changed, origin }: Pick<TableTree, 'source' | 'changed' | 'origin'>,
  wanted: string,
): Promise<WordedTable<TableModel> & { comment: string }> {
  const { wording, language, comment } = await inLanguage(source, wanted, origin.language);
  return { changed, wording, language, comment: origin.comment ?? comment };
}

/** For a worker thread. */
export async function toSend(
  { source, origin, list }: Pick<TableTree, 'source' | 'origin' | 'list'>,
  wanted: string,
): Promise<SentTable> {
  const { wording, language } = await inLanguage(source, wanted, origin.language);
  return { table: source.model.table, changes: changesIn(list), wording, language };
}

/** One tree, while nothing else can change the server's trees. Everything that writes a tree goes through one. */
export class LockedTree {
  constructor(
    readonly lock: ServerLock,
    readonly ref: TreeRef,
    readonly stores: TreeStores,
  ) {}

  meta(): Promise<TreeMeta> {
    return this.stores.history.meta(this.ref);
  }

  /** Finds the lessons in a tree's file, also after a hand edit. */
  async track(tree: Tree): Promise<TrackedTree> {
    const { ref, stores } = this;
    const { events } = await this.meta();
    if (events === 0) return untracked(tree);
    const tracking = (await stores.history.state(ref, events))?.tracking;
    return tracking
      ? treeTasks.readTracking(ref.server, tree, tracking)
      : trackingFromHistory(stores.history, ref, tree, events);
  }

  /** The tree's files as they are, even when they are damaged. A starter that has none is written out. */
  async copy(): Promise<TreeCopy | undefined> {
    const { ref, stores } = this;
    const meta = await this.meta();
    const dat = await readFile(stores.folders.path(ref)).catch(ifMissing);
    if (dat) {
      const table = await readFile(stores.folders.tablePath(ref)).catch(ifMissing);
      return { dat, table, state: await stores.history.state(ref, meta.events) };
    }
    const starter = await stores.loader.load(ref, meta);
    return starter?.kind === 'table' ? this.#contentsOf(starter) : undefined;
  }

  /** Gives the id of the first of the write's events. */
  async save(write: TreeWrite): Promise<number> {
    const version = write.events.some(keepsVersion) ? await this.copy() : undefined;
    return this.stores.writer.write(this.lock, this.ref, write, version);
  }

  async savePlain(
    change: Change,
    tracked: TrackedTree,
    origin: TreeOrigin | undefined,
    rest: Credit & Pick<TreeWrite, 'table'>,
  ): Promise<number> {
    const state = { origin, tracking: await treeTasks.writeTracking(this.ref.server, tracked) };
    return this.save({
      ...rest,
      events: [change],
      contents: { dat: writeTree(tracked.tree), tree: tracked.tree, state },
    });
  }

  /** Makes `list` the table's changes, and writes its `.dat` file afresh. */
  async saveTable(
    { source, origin, list }: Pick<TableTree, 'source' | 'origin' | 'list'>,
    write: Omit<TreeWrite, 'contents'>,
  ): Promise<{ id: number; tree: Tree }> {
    const changed = this.stores.changes.tableFor(this.ref, source.model, list);
    if (changed.addedThings.length > MAX_ADDED_THINGS)
      throw new UserError(t('trees.table-full', { limit: MAX_ADDED_THINGS }));
    const contents = await this.#contentsOf({ kind: 'table', source, origin, list, changed });
    const id = await this.save({ ...write, contents });
    this.stores.changes.remember(this.ref, id + write.events.length - 1, { list, changed });
    return { id, tree: contents.tree };
  }

  /** Each edit becomes an event that can be undone alone. `before` are events that go ahead of them. */
  async addEdits(
    table: Pick<TableTree, 'source' | 'origin' | 'list'>,
    edits: Edit[],
    credit: Credit & Pick<TreeWrite, 'table'>,
    before: Change[] = [],
  ): Promise<{ id: number; tree: Tree }> {
    const separate: Edit[] =
      edits.length > MAX_SEPARATE_EDITS
        ? [
            {
              summary: { kind: 'edits', count: edits.length },
              changes: edits.flatMap(({ changes }) => changes),
            },
          ]
        : edits;
    const first = (await this.meta()).events + before.length + 1;
    const added = separate.map(({ changes }, at): EventChanges => ({ event: first + at, changes }));
    const alongside = [
      ...(credit.alongside ?? []),
      ...(await this.stores.changes.writesFor(this.ref, added)),
    ];
    const events = [...before, ...separate.map(({ summary }) => summary)];
    return this.saveTable({ ...table, list: [...table.list, ...added] }, { ...credit, alongside, events });
  }

  async #contentsOf(table: TableTree): Promise<TreeContents> {
    const { source, origin, list } = table;
    const worded = await wordedIn(table, origin.language);
    const tree = await writtenTree(this.ref.server, worded, worded.comment);
    const dat = writeTree(tree);
    const written: TreeOrigin = {
      language: origin.language,
      comment: origin.comment,
      table: source.translate ? 'starter' : 'own',
      tableDigest: source.digest,
      datDigest: digestOfFile(dat),
    };
    return {
      dat,
      tree,
      state: { origin: written, changes: list.map(({ event }) => event), written: packed(dat) },
    };
  }
}
