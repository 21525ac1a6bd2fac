import { TimeoutError, withTimeout } from '../config/timeout.js';
import type { Write } from './record-type.js';

interface Batch {
  /** By key, so that only the last write to each is saved. */
  writes: Map<string, Write>;
  saved: Promise<void>;
}

/**
 * Saves one batch at a time. Commits that arrive meanwhile share the next batch, so a busy
 * bot pays for one flush to disk per batch instead of one per move.
 */
export class GroupCommit {
  #open: Batch | undefined;
  #previous: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly save: (writes: Write[]) => Promise<void>,
    private readonly timeout: number,
  ) {}

  commit(writes: Write[]): Promise<void> {
    if (this.#isClosed) return Promise.reject(new Error('The bot is stopping'));
    this.#open ??= this.#openBatch();
    for (const write of writes) this.#open.writes.set(write.key, write);
    return this.#open.saved;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#previous;
  }

  #openBatch(): Batch {
    const writes = new Map<string, Write>();
    const takeWrites = (): Write[] => {
      if (this.#open?.writes === writes) this.#open = undefined;
      const taken = [...writes.values()];
      writes.clear();
      return taken;
    };
    const saving = this.#previous.then(async () => {
      const taken = takeWrites();
      if (taken.length > 0) await this.save(taken);
    });
    this.#previous = saving.catch(() => {});
    const giveUp = (): never => {
      // The caller is told that these writes failed, so they must not be saved when the store recovers.
      takeWrites();
      throw new TimeoutError();
    };
    return { writes, saved: withTimeout(saving, this.timeout, giveUp) };
  }
}
