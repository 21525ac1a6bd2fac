import { MINUTE } from '../config/time.js';
import type { PublicKey } from './session.js';

/** This process's timed games, by channel. */
export class Deadlines {
  /** `checkAt` is later than `at` once the game has been given as due. */
  readonly #pending = new Map<string, { key: PublicKey; at: number; checkAt: number }>();
  readonly #passed = new Map<string, PublicKey>();

  of(channel: string): number | undefined {
    return this.#pending.get(channel)?.at;
  }

  set(key: PublicKey, at: number | undefined): void {
    if (at === undefined) this.#pending.delete(key.channel);
    else this.#pending.set(key.channel, { key, at, checkAt: at });
  }

  /** Anything that opens a game can be the first to find its time up, even chat. Its board must still be redrawn. */
  notePassed(key: PublicKey): void {
    this.#passed.set(key.channel, key);
  }

  /** The games whose boards should now show that time is up. One that stays pending is given again a minute later. */
  takeDue(now: number): PublicKey[] {
    const due = [...this.#pending.values()].filter(({ checkAt }) => checkAt <= now);
    for (const deadline of due) deadline.checkAt = now + MINUTE;
    const keys = [...due.map(({ key }) => key), ...this.#passed.values()];
    this.#passed.clear();
    return keys;
  }
}
