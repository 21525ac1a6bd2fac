import { isServer } from '../games/game.js';
import type { Lock, Locks } from '../storage/locks.js';

export interface Shards {
  ids: number[];
  count: number;
}

const SHARD_LOCK = /^shard-\d+-of-(\d+)$/;

export async function isAnyShardClaimed(locks: Locks, exceptCount?: number): Promise<boolean> {
  for (const name of await locks.names()) {
    const count = SHARD_LOCK.exec(name)?.[1];
    if (count === undefined || Number(count) === exceptCount) continue;
    const lock = await locks.take(name);
    if (!lock) return true;
    await lock.close();
  }
  return false;
}

/**
 * Makes this process the only one that acts for its shards. Every in-process queue and cache
 * relies on that, and Discord itself lets two processes connect to the same shard.
 */
export class ShardClaim {
  #held: Lock[] = [];

  constructor(
    private readonly locks: Locks,
    private readonly shards: Shards,
  ) {}

  owns = (server: string): boolean => {
    const shard = !isServer(server) ? 0n : (BigInt(server) >> 22n) % BigInt(this.shards.count);
    return this.shards.ids.includes(Number(shard));
  };

  /** All of the shards, or none. */
  async take(): Promise<boolean> {
    const { ids, count } = this.shards;
    for (const id of ids) {
      const lock = await this.locks.take(`shard-${id}-of-${count}`);
      if (lock) this.#held.push(lock);
    }
    // With another shard count, any of that process's servers may also be one of ours.
    if (this.#held.length === ids.length && !(await isAnyShardClaimed(this.locks, count))) return true;
    await this.release();
    return false;
  }

  async release(): Promise<void> {
    await Promise.all(this.#held.splice(0).map((lock) => lock.close()));
  }
}
