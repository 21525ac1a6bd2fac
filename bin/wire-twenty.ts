import type { Clock } from '../src/config/time.js';
import { isServer } from '../src/games/game.js';
import { type TwentyGame, twentyGame } from '../src/games/twenty/game.js';
import type { SessionStoreDependencies } from '../src/sessions/session-store.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import type { Store } from '../src/storage/store.js';
import { ServerTreeSource } from '../src/trees/server-tree-source.js';
import type { TreeServices } from './wire-trees.js';

const NOT_IN_DIRECT = 'I only learn in servers, where everyone shares the trees.';

export function createTwenty({
  store,
  stats,
  now,
  treeServices,
}: {
  store: Store;
  stats: StatsStore;
  now: Clock;
  treeServices: TreeServices;
}): { twenty: TwentyGame; commit: SessionStoreDependencies['commit'] } {
  const parts = { ...treeServices, store, now };
  return {
    twenty: twentyGame(
      (server) => new ServerTreeSource(parts, server, isServer(server) ? undefined : NOT_IN_DIRECT),
    ),
    commit: ({ server, events, names }, writes) => stats.commit(server, events, writes, names),
  };
}
