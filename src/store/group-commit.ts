import { setImmediate } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { Write } from './slot.js';

/**
 * Saves one batch at a time. Commits that arrive meanwhile share the next batch, so a busy
 * bot pays for one flush to disk per batch instead of one per move.
 */
export class GroupCommit {
  #next: { commits: Set<Write[]>; saved: Promise<void> } | undefined;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly save: (writes: Write[]) => Promise<void>,
    private readonly timeout: number,
  ) {}

  async commit(writes: Write[]): Promise<void> {
    this.#next ??= this.#openBatch();
    const { commits, saved } = this.#next;
    commits.add(writes);
    try {
      await pTimeout(saved, { milliseconds: this.timeout });
    } catch (error) {
      // Whoever was told that it failed must not have it saved by a batch that starts later.
      commits.delete(writes);
      throw error;
    }
  }

  #openBatch(): { commits: Set<Write[]>; saved: Promise<void> } {
    const commits = new Set<Write[]>();
    const saved = this.#previous.then(async () => {
      await setImmediate();
      this.#next = undefined;
      const latest = new Map([...commits].flat().map((write) => [write.key, write]));
      if (latest.size > 0) await this.save([...latest.values()]);
    });
    this.#previous = saved.catch(() => {});
    return { commits, saved };
  }
}
