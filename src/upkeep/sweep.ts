import type { Log } from '../config/log.js';
import { HEADS, treeOfHead } from '../library/history.js';
import { PACE } from '../library/pace.js';
import { DAILY_SECRET } from '../records/daily-secret.js';
import { DAMAGED } from '../store/store.js';
import { eraseDeparted } from './departures.js';
import { answerForgetRequests } from './forgetting.js';
import type { Holdings } from './holdings.js';

/** Finishes or drops the changes that a crash interrupted, and removes the files that it left. */
async function tidyLibrary({ store, library, owns }: Holdings): Promise<void> {
  for await (const page of store.slots(HEADS)) {
    const owned = page.filter((head) => owns(treeOfHead(head).server));
    for (const head of await store.select(owned, ({ pending }) => pending !== undefined)) {
      await library.settled(treeOfHead(head));
    }
  }
  for (const server of (await library.folders.servers()).filter(owns)) {
    await library.exclusively(server, () => library.folders.tidy(server));
  }
}

async function deleteExpired({ store, seating, owns }: Holdings): Promise<void> {
  await seating.deleteExpired(owns);
  for (const kind of [PACE, DAILY_SECRET, DAMAGED]) await store.deleteExpired(kind);
}

/** Deletes what should no longer be kept. One chore that fails does not hold up the others. */
export async function sweep(
  holdings: Holdings,
  isMember: (server: string) => boolean,
  log: Log,
): Promise<void> {
  const chores: Record<string, () => Promise<void>> = {
    'tidy the trees': () => tidyLibrary(holdings),
    'answer /forget requests': () => answerForgetRequests(holdings),
    'delete expired games': () => deleteExpired(holdings),
    'erase departed servers': () => eraseDeparted(holdings, isMember),
    'clear deleted records from the disk': () => holdings.store.scrub(),
  };
  for (const [chore, run] of Object.entries(chores)) {
    await run().catch((error: unknown) =>
      log.error({ error }, `Could not ${chore}. Trying again in an hour`),
    );
  }
  log.debug('Swept');
}
