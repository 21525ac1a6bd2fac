import { type REST, Routes } from 'discord.js';
import type { Log } from '../config/log.js';

const MAX_AT_ONCE = 20;
const MAX_WAITING_IN_CHANNEL = 5;

/** True while less than half of this second's requests are used. */
export function hasSpareRequests({ globalRemaining, globalReset, options }: REST): boolean {
  return Date.now() >= globalReset || globalRemaining > options.globalRequestsPerSecond / 2;
}

/** Deletes old boards with requests that nothing else needs. Tidiness is never worth making a move wait. */
export class MessageDeleter {
  readonly #waiting = new Map<string, string[]>();
  #inFlight = 0;

  constructor(
    private readonly rest: REST,
    private readonly log: Log,
  ) {}

  /** Resolves when this channel's deletions are done or dropped, or at once when they are already under way. */
  async delete(channel: string, message: string): Promise<void> {
    const waiting = this.#waiting.get(channel);
    if (waiting) {
      if (waiting.length < MAX_WAITING_IN_CHANNEL) waiting.push(message);
      return;
    }
    const queue = [message];
    this.#waiting.set(channel, queue);
    for (let next = queue.shift(); next && this.#hasRoom(); next = queue.shift()) {
      this.#inFlight++;
      await this.rest
        .delete(Routes.channelMessage(channel, next))
        .catch((error: unknown) => this.log.debug({ error, channel }, 'Could not delete an old board'));
      this.#inFlight--;
    }
    this.#waiting.delete(channel);
  }

  #hasRoom(): boolean {
    return hasSpareRequests(this.rest) && this.#inFlight < MAX_AT_ONCE;
  }
}
