import { z } from 'zod';
import { dayOf } from '../game/time.js';
import { type Kind, partsOf, put, slot } from '../store/slot.js';
import type { Holdings } from './holdings.js';

/** `forget:<server>:<user>`: a request, left for whichever process acts for that server. */
const REQUESTS: Kind<boolean> = { name: 'forget', schema: z.boolean() };

async function forgetIn(
  { store, library, review, records }: Holdings,
  server: string,
  player: string,
): Promise<void> {
  await library.exclusively(server, async () => {
    await library.history.forget(server, player);
    await review.forget(server, player);
    await records.forget(server, player);
  });
  await store.commit([put(slot(REQUESTS, server, player), undefined)]);
}

async function forgetDailies({ store, seating, records, now }: Holdings, player: string): Promise<void> {
  // Today's stays, or forgetting would buy a second go.
  const today = slot(seating.kinds.daily, player, dayOf(now())).key;
  for await (const page of store.slots(seating.kinds.daily, player)) {
    await store.commit(page.filter(({ key }) => key !== today).map((place) => put(place, undefined)));
  }
  await records.forgetStreak(player);
}

/** Erases a player from every server, and gives how many servers are left for other processes to do. */
export async function forget(holdings: Holdings, player: string): Promise<number> {
  const { store, records, locks, owns } = holdings;
  const servers = await records.serversOf(player);
  await store.commit(servers.map((server) => put(slot(REQUESTS, server, player), true)));
  await locks.withUser(player, () => forgetDailies(holdings, player));
  const own = servers.filter(owns);
  for (const server of own) await forgetIn(holdings, server, player);
  await store.scrub();
  return servers.length - own.length;
}

export async function answerForgetRequests(holdings: Holdings): Promise<void> {
  for await (const page of holdings.store.slots(REQUESTS)) {
    for (const [server = '', player = ''] of page.map(({ key }) => partsOf(key))) {
      if (holdings.owns(server)) await forgetIn(holdings, server, player);
    }
  }
}
