import { z } from 'zod';
import { dayOf } from '../config/time.js';
import { partsOf, put, type RecordType, recordKey } from '../storage/record-type.js';
import type { DataStores } from './data-stores.js';

/** `forget:<server>:<user>`: a request, left for whichever process acts for that server. */
const REQUESTS: RecordType<boolean> = { name: 'forget', schema: z.boolean() };

async function forgetIn(
  { store, trees, review, stats }: DataStores,
  server: string,
  player: string,
): Promise<void> {
  await trees.exclusively(server, async () => {
    await trees.history.forget(server, player);
    await review.forget(server, player);
    await stats.forget(server, player);
  });
  await store.commit([put(recordKey(REQUESTS, server, player), undefined)]);
}

async function forgetDailies({ store, sessions, stats, now }: DataStores, player: string): Promise<void> {
  // Today's stays, or forgetting would buy a second go.
  const today = recordKey(sessions.kinds.daily, player, dayOf(now())).key;
  for await (const page of store.keys(sessions.kinds.daily, player)) {
    await store.commit(page.filter(({ key }) => key !== today).map((place) => put(place, undefined)));
  }
  await stats.forgetStreak(player);
}

/** Erases a player from every server, and gives how many servers are left for other processes to do. */
export async function forget(stores: DataStores, player: string): Promise<number> {
  const { store, stats, locks, owns } = stores;
  const servers = await stats.serversOf(player);
  await store.commit(servers.map((server) => put(recordKey(REQUESTS, server, player), true)));
  await locks.withUser(player, () => forgetDailies(stores, player));
  const own = servers.filter(owns);
  for (const server of own) await forgetIn(stores, server, player);
  await store.scrub();
  return servers.length - own.length;
}

export async function answerForgetRequests(stores: DataStores): Promise<void> {
  for await (const page of stores.store.keys(REQUESTS)) {
    for (const [server = '', player = ''] of page.map(({ key }) => partsOf(key))) {
      if (stores.owns(server)) await forgetIn(stores, server, player);
    }
  }
}
