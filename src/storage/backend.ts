import type { KeyvStoreAdapter } from 'keyv';

export const NAMESPACE = 'fermi';
export const KEYS_PER_PAGE = 500;
const LAST_CHARACTER = '\u{10ffff}';

export interface RawEntry {
  key: string;
  value: string;
  ttl?: number;
}

/** A keyv adapter whose `setMany` is atomic, with what keyv does not offer. */
export interface Backend {
  adapter: KeyvStoreAdapter & Required<Pick<KeyvStoreAdapter, 'getMany' | 'setMany'>>;
  /** Pages of the keys that start with a prefix. Safe to delete from on the way. */
  keys(prefix: string): AsyncIterable<string[]>;
  /** Makes sure that deleted records are gone from the disk too. */
  scrub?(): Promise<void>;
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
