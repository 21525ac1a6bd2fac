import type { Log } from '../config/log.js';
import { recordTypes } from '../storage/record-type.js';
import type { DataStores } from './data-stores.js';
import { eraseDeparted } from './erase-servers.js';
import { answerForgetRequests } from './forget-player.js';
import { tidyTrees } from './tidy-trees.js';

async function deleteExpired({ store, sessions, owns }: DataStores, stopping: AbortSignal): Promise<void> {
  await sessions.endExpired(owns);
  for (const type of recordTypes().filter(({ ttl }) => ttl)) await store.deleteExpired(type, stopping);
}

/** Deletes what should no longer be kept. One chore that fails does not hold up the others. */
export async function sweep(
  allStores: DataStores,
  isMember: (server: string) => boolean,
  log: Log,
  stopping: AbortSignal,
): Promise<void> {
  // Every chore asks this between servers, which is a safe place to stop.
  const owns = (server: string): boolean => {
    stopping.throwIfAborted();
    return allStores.owns(server);
  };
  const stores = { ...allStores, owns };
  const chores: Record<string, () => Promise<void>> = {
    'tidy the trees': () => tidyTrees(stores),
    'answer /forget requests': () => answerForgetRequests(stores),
    'delete expired games': () => deleteExpired(stores, stopping),
    'erase departed servers': () => eraseDeparted(stores, isMember),
    'clear deleted records from the disk': () => stores.store.scrub(),
  };
  for (const [chore, run] of Object.entries(chores)) {
    await run().catch((error: unknown) => {
      stopping.throwIfAborted();
      log.error({ error }, `Could not ${chore}. Trying again in an hour`);
    });
  }
  log.debug('Swept');
}
