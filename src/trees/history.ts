import { z } from 'zod';
import type { StatEvent } from '../games/stat-events.js';
import type { StatsStore } from '../stats/stats-store.js';
import {
  defineRecordType,
  partsOf,
  put,
  type RecordKey,
  recordKey,
  type Write,
} from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import { eventSchema, startsEdition, type TreeEvent } from './events.js';

const EVENTS_PER_PAGE = 50;

export const LEARNING_MODES = ['open', 'review', 'locked'] as const;
export type LearningMode = (typeof LEARNING_MODES)[number];

const pendingSchema = z.object({
  event: eventSchema,
  /** Of the file once the event has happened. Left out when there will be no file. */
  digest: z.string().optional(),
  /** The teachers who lose a lesson by it. */
  debits: z.array(z.string()),
});

const metaSchema = z.object({
  mode: z.enum(LEARNING_MODES),
  events: z.int(),
  edition: z.int(),
  /** Keeps a deleted starter from showing through. */
  isDeleted: z.boolean(),
  pending: pendingSchema.optional(),
});

export type TreeMeta = z.infer<typeof metaSchema>;
export type Pending = z.infer<typeof pendingSchema>;

/** `tree:<server>:<name>` */
export const TREE_META = defineRecordType<TreeMeta>({
  name: 'tree',
  version: 1,
  owners: ['server'],
  schema: metaSchema,
  cached: 5000,
});
/** `history:<server>:<name>:<page>` */
export const HISTORY_PAGES = defineRecordType<TreeEvent[]>({
  name: 'history',
  version: 1,
  owners: ['server'],
  withoutPlayer: (events, player) =>
    events.some(({ by }) => by === player)
      ? events.map((one) => (one.by === player ? { ...one, by: undefined } : one))
      : events,
  schema: z.array(eventSchema),
});

const UNTOUCHED: TreeMeta = { mode: 'open', events: 0, edition: 0, isDeleted: false };

export function treeOfMeta({ key }: RecordKey<TreeMeta>): { server: string; name: string } {
  const [server = '', ...name] = partsOf(key);
  return { server, name: name.join(':') };
}

function statEventsOf({ event: { by, change }, debits }: Pending): StatEvent[] {
  const lost = debits.map((player): StatEvent => ({ kind: 'taught', player, lessons: -1 }));
  // Even with no lesson to add, the author gets a record, which is how /forget finds this server.
  return by ? [{ kind: 'taught', player: by, lessons: change.kind === 'lesson' ? 1 : 0 }, ...lost] : lost;
}

/** Each tree's settings and its log of who changed what. */
export class History {
  constructor(
    private readonly store: Store,
    private readonly stats: StatsStore,
  ) {}

  async meta(server: string, name: string): Promise<TreeMeta> {
    const place = recordKey(TREE_META, server, name);
    return (await this.store.readOrSetAside(place, () => this.#rebuild(server, name))) ?? UNTOUCHED;
  }

  async names(server: string): Promise<string[]> {
    const names: string[] = [];
    for await (const page of this.store.keys(TREE_META, server))
      names.push(...page.map((meta) => treeOfMeta(meta).name));
    return names;
  }

  saveMeta(server: string, name: string, meta: TreeMeta, alongside: Write[] = []): Promise<void> {
    return this.store.commit([put(recordKey(TREE_META, server, name), meta), ...alongside]);
  }

  /** Moves the pending event into the log and the records, in one commit. */
  async confirm(server: string, name: string, meta: TreeMeta, pending: Pending): Promise<void> {
    const { event } = pending;
    const page = this.#page(server, name, Math.floor((event.id - 1) / EVENTS_PER_PAGE));
    const confirmed = {
      mode: meta.mode,
      events: event.id,
      edition: startsEdition(event.change) ? event.id : meta.edition,
      isDeleted: event.change.kind === 'delete',
    };
    await this.stats.commit(server, statEventsOf(pending), [
      put(page, [...((await this.store.readOrSetAside(page)) ?? []), event]),
      put(recordKey(TREE_META, server, name), confirmed),
    ]);
  }

  /** Oldest first. */
  async events(server: string, name: string): Promise<TreeEvent[]> {
    const length = Math.ceil((await this.meta(server, name)).events / EVENTS_PER_PAGE);
    const pages = Array.from({ length }, (_unused, page) => this.#page(server, name, page));
    return (await this.store.readAllOrSetAside(pages)).flatMap((events) => events ?? []);
  }

  #page(server: string, name: string, page: number): RecordKey<TreeEvent[]> {
    return recordKey(HISTORY_PAGES, server, name, page);
  }

  /** The mode is lost, so lessons wait for review until a moderator says otherwise. */
  async #rebuild(server: string, name: string): Promise<TreeMeta> {
    let events = 0;
    for (let page = 0; ; page++) {
      const last = (await this.store.readOrSetAside(this.#page(server, name, page)))?.at(-1);
      if (!last) return { ...UNTOUCHED, mode: 'review', events };
      events = last.id;
    }
  }
}
