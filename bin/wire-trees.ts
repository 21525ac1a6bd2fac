import type { Clock } from '../src/config/time.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import type { Store } from '../src/storage/store.js';
import { Folders } from '../src/trees/folders.js';
import { History } from '../src/trees/history.js';
import { TreeRepository } from '../src/trees/repository.js';
import { ReviewQueue } from '../src/trees/review-queue.js';

export interface TreeServices {
  trees: TreeRepository;
  review: ReviewQueue;
}

export function createTrees({
  store,
  stats,
  now,
  dataDir,
}: {
  store: Store;
  stats: StatsStore;
  now: Clock;
  dataDir: string;
}): TreeServices {
  const trees = new TreeRepository(new Folders(dataDir), new History(store, stats), now);
  return { trees, review: new ReviewQueue(store, stats, trees) };
}
