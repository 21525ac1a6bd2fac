import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../i18n/user-error.js';
import type { Log } from './log.js';
import { MINUTE, SECOND } from './time.js';

/** A problem that may end without anyone doing anything, such as an outage. */
export class TemporaryError extends UserError {
  override name = 'TemporaryError';
}

/** Doubles from a second up to a minute. It is a little random, so that processes do not all retry together. */
export function retryDelay(failures: number): number {
  return Math.min(SECOND * 2 ** (failures - 1), MINUTE) * (0.75 + Math.random() / 4);
}

/** Repeats a task for as long as it throws TemporaryError, and logs each failure. */
export async function retry<Result>(
  task: () => Promise<Result>,
  log: Log,
  signal?: AbortSignal,
): Promise<Result> {
  for (let failures = 1; ; failures++) {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof TemporaryError)) throw error;
      const delay = retryDelay(failures);
      log.warn(`${error.message} Trying again in ${Math.round(delay / SECOND)} s`);
      await sleep(delay, undefined, { signal });
    }
  }
}
