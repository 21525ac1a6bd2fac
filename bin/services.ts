import type { Ports } from '../src/bagels/ports.js';
import type { Log } from '../src/config/log.js';
import type { Settings } from '../src/config/settings.js';
import type { Services } from '../src/discord/command.js';
import type { Clock } from '../src/game/time.js';
import { Folders } from '../src/library/folders.js';
import { History } from '../src/library/history.js';
import { Library } from '../src/library/library.js';
import { ReviewQueue } from '../src/library/review-queue.js';
import { createGames } from '../src/play/games.js';
import { Seating } from '../src/play/seating.js';
import { Table } from '../src/play/table.js';
import { Records } from '../src/records/records.js';
import type { Locks } from '../src/store/locks.js';
import type { Store } from '../src/store/store.js';

export type BotSettings = Settings & { token: string };

/** What the bot takes from the world outside it. */
export interface Surroundings extends Ports {
  store: Store;
  log: Log;
  now: Clock;
}

export function createServices(
  { dataDir, token, privacyUrl }: BotSettings,
  surroundings: Surroundings,
  locks: Locks,
  owns: (server: string) => boolean,
): Services {
  const { store, log, now } = surroundings;
  store.onDamage = (key) => log.error({ key }, 'A damaged record was set aside under "damaged:"');
  const records = new Records(store);
  const library = new Library(new Folders(dataDir), new History(store, records), now);
  const review = new ReviewQueue(store, records, library);
  const games = createGames({ ...surroundings, library, review, records, token });
  const seating = new Seating({ store, records, locks, now, games: Object.values(games) });
  const table = new Table(seating, store, now);
  return { store, locks, records, library, review, seating, table, games, owns, now, log, privacyUrl };
}
