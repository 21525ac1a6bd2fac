import type { Clock } from '../src/config/time.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import type { Store } from '../src/storage/store.js';
import { Blocks } from '../src/trees/blocks.js';
import { Folders } from '../src/trees/folders.js';
import { History } from '../src/trees/history.js';
import { Lessons } from '../src/trees/lessons.js';
import { PlayResults } from '../src/trees/play-results.js';
import { TreeRepository } from '../src/trees/repository.js';
import { ReviewQueue } from '../src/trees/review-queue.js';
import { Starters } from '../src/trees/starters.js';
import { TreeWriter } from '../src/trees/tree-writer.js';

export interface TreeServices {
  trees: TreeRepository;
  review: ReviewQueue;
  lessons: Lessons;
  blocks: Blocks;
  results: PlayResults;
}

export function createTrees(
  { store, stats, now, dataDir }: { store: Store; stats: StatsStore; now: Clock; dataDir: string },
  starters: Starters = new Starters(),
): TreeServices {
  const folders = new Folders(dataDir, starters.names);
  const history = new History(store, stats);
  const trees = new TreeRepository(folders, history, starters, new TreeWriter(folders, history, now));
  const review = new ReviewQueue(store, history);
  const blocks = new Blocks(store, trees);
  const results = new PlayResults(store);
  return { trees, review, blocks, results, lessons: new Lessons(trees, review, blocks, results, now) };
}
