import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../config/log.js';
import { SECOND } from '../config/time.js';
import type { ShardClaim } from './shard-claim.js';

/** Runs work only while this process holds its shards, and lets that work finish before giving them up. */
export class Standby {
  #state: 'standby' | 'on' | 'over' = 'standby';
  #standby: Promise<void> | undefined;
  readonly #running = new Set<Promise<void>>();

  constructor(
    private readonly claim: ShardClaim,
    /** Runs once the shards are ours, before any other work. */
    private readonly prepare: () => Promise<void>,
    private readonly log: Log,
  ) {}

  get isOn(): boolean {
    return this.#state === 'on';
  }

  /** Goes on duty now if it can. Otherwise it stands by, and calls `onTakeover` when its turn comes. */
  async begin(onTakeover: () => void): Promise<void> {
    if (await this.#try()) return;
    this.log.warn('Another process is serving these shards from this DATA_DIR. Standing by until it stops');
    this.#standby = this.#standBy(onTakeover);
  }

  /** Never rejects. Undefined when nothing was started. */
  run(work: () => Promise<void> | undefined): Promise<void> | undefined {
    const started = this.isOn ? work() : undefined;
    if (!started) return undefined;
    this.#running.add(started);
    return started
      .catch((error: unknown) => this.log.error({ error }, 'Could not handle an event'))
      .finally(() => this.#running.delete(started));
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
  }

  /** Takes no new work, and waits for what is running. */
  async end(): Promise<void> {
    this.#state = 'over';
    await Promise.allSettled([this.#standby, ...this.#running]);
  }

  async #try(): Promise<boolean> {
    if (!(await this.claim.take())) return false;
    await this.prepare();
    if (this.#state === 'standby') this.#state = 'on';
    return true;
  }

  async #standBy(onTakeover: () => void): Promise<void> {
    while (this.#state === 'standby') {
      // Uneven, so that two waiting processes do not keep blocking each other.
      await sleep(SECOND * (0.1 + 0.2 * Math.random()));
      await this.#try().catch((error: unknown) => {
        this.log.error({ error }, 'Could not take over the shards');
        return this.claim.release();
      });
    }
    if (!this.isOn) return;
    this.log.info('Took over the shards');
    onTakeover();
  }
}
