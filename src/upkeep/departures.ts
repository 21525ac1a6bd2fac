import { z } from 'zod';
import { DAY } from '../game/time.js';
import { HEADS, PAGES } from '../library/history.js';
import { REVIEW } from '../library/review-queue.js';
import { DIRECT } from '../play/seat.js';
import { PLAYERS } from '../records/records.js';
import { type Kind, partsOf, put, slot } from '../store/slot.js';
import type { Holdings } from './holdings.js';

const GRACE = 30 * DAY;

/** `left:<server>`: when the bot was first seen to be out of it. */
const LEFT: Kind<number> = { name: 'left', schema: z.number() };

export function noteDeparture({ store, now }: Holdings, server: string): Promise<void> {
  return store.commit([put(slot(LEFT, server), now())]);
}

export function noteReturn({ store }: Holdings, server: string): Promise<void> {
  return store.commit([put(slot(LEFT, server), undefined)]);
}

async function serversWith({ store }: Holdings, ...kinds: Kind<unknown>[]): Promise<Set<string>> {
  const servers = new Set<string>();
  for (const kind of kinds) {
    for await (const page of store.slots(kind))
      for (const { key } of page) servers.add(partsOf(key)[0] ?? DIRECT);
  }
  servers.delete(DIRECT);
  return servers;
}

function erase(holdings: Holdings, server: string): Promise<void> {
  const { store, library, records, seating } = holdings;
  return library.exclusively(server, async () => {
    await library.folders.erase(server);
    await records.erase(server);
    for (const kind of [seating.kinds.inChannel, PAGES, HEADS, REVIEW]) await store.deleteAll(kind, server);
    await store.commit([put(slot(LEFT, server), undefined)]);
  });
}

/**
 * Erases the servers that removed the bot long enough ago, and starts the count for those that
 * did so while it was offline. `isMember` must be true of a server that is only having an outage.
 */
export async function eraseDeparted(
  holdings: Holdings,
  isMember: (server: string) => boolean,
): Promise<void> {
  const { store, library, owns, now } = holdings;
  const departed = await serversWith(holdings, LEFT);
  const withData = [
    ...(await serversWith(holdings, PLAYERS, HEADS, REVIEW)),
    ...(await library.folders.servers()),
  ];
  for (const server of [...new Set([...departed, ...withData])].filter(owns)) {
    if (isMember(server)) {
      if (departed.has(server)) await noteReturn(holdings, server);
      continue;
    }
    const left = await store.readOrSetAside(slot(LEFT, server));
    if (left === undefined) await noteDeparture(holdings, server);
    else if (now() - left >= GRACE) await erase(holdings, server);
  }
}
