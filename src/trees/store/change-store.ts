import { z } from 'zod';
import { withChanges } from '../../knowledge/changes/apply.js';
import { type TableChange, tableChangeSchema } from '../../knowledge/changes/change.js';
import type { ChangedTable } from '../../knowledge/changes/changed-table.js';
import type { TableModel } from '../../knowledge/engine/model.js';
import { groupBy } from '../../knowledge/groups.js';
import { MIB } from '../../knowledge/limits.js';
import { defineRecordType, put, type RecordKey, recordKey, type Write } from '../../storage/record-type.js';
import type { Store } from '../../storage/store.js';
import { type History, pageOfEvent } from '../history/history.js';
import { FairCache } from './fair-cache.js';
import type { TreeId } from './tree-meta.js';

/** Stands for an event, for changes that come before all others and cannot be undone. */
export const BEFORE_HISTORY = 0;

/** What one event of the history did to a table. */
export interface EventChanges {
  event: number;
  changes: TableChange[];
}

/** The changes that have not been undone, in order, and the table that they make. */
export interface Standing {
  list: EventChanges[];
  changed: ChangedTable<TableModel>;
}

/** `changes:<server>:<name>:<page>`, paged as the history is. They hold nobody's id. */
export const CHANGE_PAGES = defineRecordType<EventChanges[]>({
  name: 'changes',
  version: 1,
  owners: ['server'],
  schema: z.array(z.object({ event: z.int(), changes: z.array(tableChangeSchema) })),
});

const CACHE_BYTES = 48 * MIB;
const BYTES_PER_THING = 3000;
const BYTES_PER_CHANGE = 200;

interface Cached {
  /** How many events the tree had. */
  events: number;
  list: EventChanges[];
  /** Weakly, so that it does not keep an upload's model in memory. */
  byModel: WeakMap<TableModel, ChangedTable<TableModel>>;
}

function pageKey({ server, name }: TreeId, page: number): RecordKey<EventChanges[]> {
  return recordKey(CHANGE_PAGES, server, name, page);
}

export function changesIn(list: readonly { changes: TableChange[] }[]): TableChange[] {
  return list.flatMap(({ changes }) => changes);
}

/** What each server has done to its tables. A tree's latest record says which of these changes stand. */
export class ChangeStore {
  readonly #cache = new FairCache<Cached>(CACHE_BYTES);

  constructor(
    private readonly store: Store,
    private readonly history: History,
  ) {}

  /** After this many events. Undefined when the tree has had another since. */
  async standing(tree: TreeId, events: number, model: TableModel): Promise<Standing | undefined> {
    const cached = this.#cache.get(tree.server, tree.name);
    const changed = cached?.events === events ? cached.byModel.get(model) : undefined;
    if (cached && changed) return { list: cached.list, changed };
    const ids = (await this.history.state(tree, events))?.changes;
    if (!ids) return undefined;
    const list = await this.read(tree, ids);
    const standing = { list, changed: withChanges(model, changesIn(list)) };
    this.remember(tree, events, standing);
    return standing;
  }

  /** The table that these changes make. When they only add to the tree's last ones, those are not applied again. */
  tableFor(tree: TreeId, model: TableModel, list: readonly EventChanges[]): ChangedTable<TableModel> {
    const cached = this.#cache.get(tree.server, tree.name);
    const before = cached?.byModel.get(model);
    return before && cached?.list.every((one, at) => one === list[at])
      ? withChanges(model, changesIn(list.slice(cached.list.length)), before)
      : withChanges(model, changesIn(list));
  }

  remember(tree: TreeId, events: number, { list, changed }: Standing): void {
    const changes = list.reduce((sum, { changes }) => sum + changes.length, 0);
    const bytes = BYTES_PER_THING * (changed.addedThings.length + 1) + BYTES_PER_CHANGE * changes;
    this.#cache.set(
      tree.server,
      tree.name,
      { events, list, byModel: new WeakMap([[changed.base, changed]]) },
      bytes,
    );
  }

  forgetServer(server: string): void {
    this.#cache.deleteServer(server);
  }

  /** In the order of `ids`, less the events that changed no table. A page at a time, so that others need not wait. */
  async read(tree: TreeId, ids: readonly number[]): Promise<EventChanges[]> {
    const byEvent = new Map<number, EventChanges>();
    for (const page of new Set(ids.map(pageOfEvent))) {
      for (const one of (await this.store.readOrSetAside(pageKey(tree, page))) ?? [])
        byEvent.set(one.event, one);
    }
    return ids.flatMap((id) => byEvent.get(id) ?? []);
  }

  /** The writes that store these. One that was stored under the same id never took effect, and is replaced. */
  async writesFor(tree: TreeId, added: readonly EventChanges[]): Promise<Write[]> {
    const writes: Write[] = [];
    for (const [page, fresh] of groupBy(added, ({ event }) => pageOfEvent(event))) {
      const stored = (await this.store.readOrSetAside(pageKey(tree, page))) ?? [];
      const kept = stored.filter(({ event }) => !fresh.some((one) => one.event === event));
      writes.push(put(pageKey(tree, page), [...kept, ...fresh]));
    }
    return writes;
  }
}
