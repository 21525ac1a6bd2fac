import type { KeyvStoreAdapter } from 'keyv';
import { SECOND } from '../config/time.js';
import type { Message } from '../i18n/message.js';

export const NAMESPACE = 'fermi';
export const KEYS_PER_PAGE = 500;
export const STORE_TIMEOUT = 10 * SECOND;
const LAST_CHARACTER = '\u{10ffff}';

/** A database: its keyv adapter, whose `setMany` must be atomic, and the operations that keyv lacks. */
export interface Backend {
  adapter: KeyvStoreAdapter &
    Required<Pick<KeyvStoreAdapter, 'getMany' | 'setMany' | 'deleteMany' | 'disconnect'>>;
  /** Pages of the keys that start with a prefix. Keys may be deleted between pages. */
  keys(prefix: string): AsyncIterable<string[]>;
  /** Removes what remains of deleted records from the disk. */
  purgeDeleted?(): Promise<void>;
  /** Until the task ends, every read through this backend sees the data as it was at the start. */
  withSnapshot?<Result>(task: () => Promise<Result>): Promise<Result>;
  /** Throws a UserError if the server is set up to lose records. Gives a warning if it might be. */
  checkDurability?(): Promise<Message | undefined>;
}

/** Pages by the last key seen. Paging by offset is quadratic, and skips rows after a delete. */
export async function* keysInRange(
  prefix: string,
  page: (after: string, before: string) => Promise<{ key: string }[]>,
): AsyncIterable<string[]> {
  const before = prefix + LAST_CHARACTER;
  for (let after: string | undefined = prefix; after !== undefined; ) {
    const keys: string[] = (await page(after, before)).map(({ key }) => key);
    if (keys.length > 0) yield keys;
    after = keys[KEYS_PER_PAGE - 1];
  }
}
