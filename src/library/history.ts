import { z } from 'zod';
import type { Fact } from '../game/game.js';
import type { Records } from '../records/records.js';
import { type Kind, partsOf, put, type Slot, slot, type Write } from '../store/slot.js';
import type { Store } from '../store/store.js';
import { eventSchema, startsEdition, type TreeEvent } from './events.js';

const EVENTS_PER_PAGE = 50;

export const MODES = ['open', 'review', 'locked'] as const;
export type Mode = (typeof MODES)[number];

const pendingSchema = z.object({
  event: eventSchema,
  /** Of the file once the event has happened. Left out when there will be no file. */
  digest: z.string().optional(),
  /** The teachers who lose a lesson by it. */
  debits: z.array(z.string()),
});

const headSchema = z.object({
  mode: z.enum(MODES),
  events: z.int(),
  edition: z.int(),
  /** Keeps a deleted starter from showing through. */
  isDeleted: z.boolean(),
  pending: pendingSchema.optional(),
});

export type Head = z.infer<typeof headSchema>;
export type Pending = z.infer<typeof pendingSchema>;

/** `tree:<server>:<name>` */
export const HEADS: Kind<Head> = { name: 'tree', schema: headSchema, cached: 5000 };
/** `history:<server>:<name>:<page>` */
export const PAGES: Kind<TreeEvent[]> = { name: 'history', schema: z.array(eventSchema) };

const UNTOUCHED: Head = { mode: 'open', events: 0, edition: 0, isDeleted: false };

export function treeOfHead({ key }: Slot<Head>): { server: string; name: string } {
  const [server = '', ...name] = partsOf(key);
  return { server, name: name.join(':') };
}

function factsOf({ event: { by, change }, debits }: Pending): Fact[] {
  const lost = debits.map((player): Fact => ({ kind: 'taught', player, lessons: -1 }));
  // Even with no lesson to add, the author gets a record, which is how /forget finds this server.
  return by ? [{ kind: 'taught', player: by, lessons: change.kind === 'lesson' ? 1 : 0 }, ...lost] : lost;
}

/** Each tree's settings and its log of who changed what. */
export class History {
  constructor(
    private readonly store: Store,
    private readonly records: Records,
  ) {}

  async head(server: string, name: string): Promise<Head> {
    const place = slot(HEADS, server, name);
    return (await this.store.readOrSetAside(place, () => this.#rebuild(server, name))) ?? UNTOUCHED;
  }

  async names(server: string): Promise<string[]> {
    const names: string[] = [];
    for await (const page of this.store.slots(HEADS, server))
      names.push(...page.map((head) => treeOfHead(head).name));
    return names;
  }

  saveHead(server: string, name: string, head: Head, alongside: Write[] = []): Promise<void> {
    return this.store.commit([put(slot(HEADS, server, name), head), ...alongside]);
  }

  /** Moves the pending event into the log and the records, in one commit. */
  async confirm(server: string, name: string, head: Head, pending: Pending): Promise<void> {
    const { event } = pending;
    const page = this.#page(server, name, Math.floor((event.id - 1) / EVENTS_PER_PAGE));
    const confirmed = {
      mode: head.mode,
      events: event.id,
      edition: startsEdition(event.change) ? event.id : head.edition,
      isDeleted: event.change.kind === 'delete',
    };
    await this.records.commit(server, factsOf(pending), [
      put(page, [...((await this.store.readOrSetAside(page)) ?? []), event]),
      put(slot(HEADS, server, name), confirmed),
    ]);
  }

  /** Oldest first. */
  async events(server: string, name: string): Promise<TreeEvent[]> {
    const length = Math.ceil((await this.head(server, name)).events / EVENTS_PER_PAGE);
    const pages = Array.from({ length }, (_unused, page) => this.#page(server, name, page));
    return (await this.store.readAllOrSetAside(pages)).flatMap((events) => events ?? []);
  }

  async forget(server: string, player: string): Promise<void> {
    const anonymous = (event: TreeEvent): TreeEvent =>
      event.by === player ? { ...event, by: undefined } : event;
    for await (const pages of this.store.slots(PAGES, server)) {
      for (const page of await this.store.select(pages, (events) => events.some(({ by }) => by === player))) {
        await this.store.commit([put(page, (await this.store.read(page))?.map(anonymous))]);
      }
    }
  }

  #page(server: string, name: string, page: number): Slot<TreeEvent[]> {
    return slot(PAGES, server, name, page);
  }

  /** The mode is lost, so lessons wait for review until a moderator says otherwise. */
  async #rebuild(server: string, name: string): Promise<Head> {
    let events = 0;
    for (let page = 0; ; page++) {
      const last = (await this.store.readOrSetAside(this.#page(server, name, page)))?.at(-1);
      if (!last) return { ...UNTOUCHED, mode: 'review', events };
      events = last.id;
    }
  }
}
