import type { Log } from '../src/config/log.js';
import type { Settings } from '../src/config/settings.js';
import type { Clock } from '../src/config/time.js';
import type { Services } from '../src/discord/command.js';
import type { BagelsDependencies } from '../src/games/bagels/dependencies.js';
import { GameRunner } from '../src/sessions/game-runner.js';
import { createGames } from '../src/sessions/games.js';
import { SessionStore } from '../src/sessions/session-store.js';
import { StatsStore } from '../src/stats/stats-store.js';
import type { Locks } from '../src/storage/locks.js';
import type { Store } from '../src/storage/store.js';
import { Folders } from '../src/trees/folders.js';
import { History } from '../src/trees/history.js';
import { TreeRepository } from '../src/trees/repository.js';
import { ReviewQueue } from '../src/trees/review-queue.js';

export type BotSettings = Settings & { token: string };

/** What the bot takes from the world outside it. */
export interface Dependencies extends BagelsDependencies {
  store: Store;
  log: Log;
  now: Clock;
}

export function createServices(
  { dataDir, token, privacyUrl }: BotSettings,
  dependencies: Dependencies,
  locks: Locks,
  owns: (server: string) => boolean,
): Services {
  const { store, log, now } = dependencies;
  store.onDamage = (key) => log.error({ key }, 'A damaged record was set aside under "damaged:"');
  const stats = new StatsStore(store);
  const trees = new TreeRepository(new Folders(dataDir), new History(store, stats), now);
  const review = new ReviewQueue(store, stats, trees);
  const games = createGames({ ...dependencies, trees, review, stats, token });
  const sessions = new SessionStore({ store, stats, locks, now, games: Object.values(games) });
  const runner = new GameRunner(sessions, store, now);
  return { store, locks, stats, trees, review, sessions, runner, games, owns, now, log, privacyUrl };
}
