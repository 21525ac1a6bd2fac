import { z } from 'zod';
import { DAY } from '../config/time.js';
import { DIRECT } from '../sessions/session.js';
import { PLAYERS } from '../stats/stats-store.js';
import { partsOf, put, type RecordType, recordKey } from '../storage/record-type.js';
import { HISTORY_PAGES, TREE_META } from '../trees/history.js';
import { REVIEW } from '../trees/review-queue.js';
import type { DataStores } from './data-stores.js';

const GRACE = 30 * DAY;

/** `left:<server>`: when the bot was first seen to be out of it. */
const LEFT: RecordType<number> = { name: 'left', schema: z.number() };

export function noteDeparture({ store, now }: DataStores, server: string): Promise<void> {
  return store.commit([put(recordKey(LEFT, server), now())]);
}

export function noteReturn({ store }: DataStores, server: string): Promise<void> {
  return store.commit([put(recordKey(LEFT, server), undefined)]);
}

async function serversWith({ store }: DataStores, ...kinds: RecordType<unknown>[]): Promise<Set<string>> {
  const servers = new Set<string>();
  for (const kind of kinds) {
    for await (const page of store.keys(kind))
      for (const { key } of page) servers.add(partsOf(key)[0] ?? DIRECT);
  }
  servers.delete(DIRECT);
  return servers;
}

function erase(stores: DataStores, server: string): Promise<void> {
  const { store, trees, stats, sessions } = stores;
  return trees.exclusively(server, async () => {
    await trees.folders.erase(server);
    await stats.erase(server);
    for (const kind of [sessions.kinds.inChannel, HISTORY_PAGES, TREE_META, REVIEW])
      await store.deleteAll(kind, server);
    await store.commit([put(recordKey(LEFT, server), undefined)]);
  });
}

/**
 * Erases the servers that removed the bot long enough ago, and starts the count for those that
 * did so while it was offline. `isMember` must be true of a server that is only having an outage.
 */
export async function eraseDeparted(
  stores: DataStores,
  isMember: (server: string) => boolean,
): Promise<void> {
  const { store, trees, owns, now } = stores;
  const departed = await serversWith(stores, LEFT);
  const withData = [
    ...(await serversWith(stores, PLAYERS, TREE_META, REVIEW)),
    ...(await trees.folders.servers()),
  ];
  for (const server of [...new Set([...departed, ...withData])].filter(owns)) {
    if (isMember(server)) {
      if (departed.has(server)) await noteReturn(stores, server);
      continue;
    }
    const left = await store.readOrSetAside(recordKey(LEFT, server));
    if (left === undefined) await noteDeparture(stores, server);
    else if (now() - left >= GRACE) await erase(stores, server);
  }
}
