import type { Clock } from '../src/config/time.js';
import { type TwentyGame, twentyGame } from '../src/games/twenty/game.js';
import type { SessionStoreDependencies } from '../src/sessions/session-store.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import { Queues } from '../src/storage/queues.js';
import type { Write } from '../src/storage/record-type.js';
import type { Store } from '../src/storage/store.js';
import { ServerTreeSource } from '../src/trees/server-tree-source.js';
import type { TreeServices } from './wire-trees.js';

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
  const dependencies = {
    ...treeServices,
    store,
    now,
    lessonQueues: new Queues(),
  };
  return {
    twenty: twentyGame((player) => new ServerTreeSource(dependencies, player)),
    commit({ server, events, names }, writes) {
      const played = events.find((event) => event.kind === 'played');
      const statEvents = events.filter((event) => event.kind !== 'played');
      const commitWith = (...more: Write[]): Promise<void> =>
        stats.commit(server, statEvents, [...writes, ...more], names);
      return played ? dependencies.results.record(server, played, commitWith) : commitWith();
    },
  };
}
