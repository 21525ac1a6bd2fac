import type { Clock } from '../game/time.js';
import type { Library } from '../library/library.js';
import type { ReviewQueue } from '../library/review-queue.js';
import type { Seating } from '../play/seating.js';
import type { Records } from '../records/records.js';
import type { Locks } from '../store/locks.js';
import type { Store } from '../store/store.js';

/** Everything that holds people's data. */
export interface Holdings {
  store: Store;
  locks: Locks;
  records: Records;
  library: Library;
  review: ReviewQueue;
  seating: Seating;
  now: Clock;
  /** Whether this process is the one that acts for a server. */
  owns(server: string): boolean;
}
