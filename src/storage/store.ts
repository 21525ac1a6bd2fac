import { Keyv } from 'keyv';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { DAY } from '../config/time.js';
import { withTimeout } from '../config/timeout.js';
import { type Backend, NAMESPACE, STORE_TIMEOUT } from './backend.js';
import { DamagedRecord, deserialize, unwrap, wrap } from './envelope.js';
import { GroupCommit } from './group-commit.js';
import {
  defineRecordType,
  put,
  type RecordKey,
  type RecordType,
  recordKey,
  type Write,
} from './record-type.js';

/** A scan parses this many records and then lets other work run. */
const RECORDS_PER_STEP = 20;

/** Records that could not be read, kept so that an operator can mend them. */
const DAMAGED = defineRecordType<unknown>({
  name: 'damaged',
  version: 1,
  owners: [],
  schema: z.unknown(),
  ttl: 30 * DAY,
});

/** Never kept. Deleting it shows whether the store takes writes. */
const PROBE = defineRecordType<unknown>({
  name: 'probe',
  version: 1,
  owners: [],
  schema: z.unknown(),
  ttl: DAY,
});

/** Typed, versioned records on keyv. No error is hidden, and a commit is all or nothing. */
export class Store {
  /** Called for each record that is set aside as damaged. */
  onDamage: (key: string) => void = () => {};

  readonly #keyv: Keyv;
  readonly #batches: GroupCommit;
  readonly #caches = new Map<string, LRUCache<string, { value: unknown }>>();

  constructor(
    private readonly backend: Backend,
    private readonly timeout: number = STORE_TIMEOUT,
  ) {
    this.#keyv = new Keyv(backend.adapter, {
      namespace: NAMESPACE,
      useKeyPrefix: false,
      throwOnErrors: true,
      serialize: JSON.stringify,
      deserialize,
    });
    this.#batches = new GroupCommit((writes) => this.#save(writes), timeout);
  }

  /** The value may be shared with other readers, so it must not be changed in place. */
  read<Value>(place: RecordKey<Value>): Promise<Value | undefined> {
    const known = this.#cacheOf(place.type)?.get(place.key);
    return known ? Promise.resolve(known.value as Value | undefined) : this.#readAndCache(place);
  }

  async #readAndCache<Value>(place: RecordKey<Value>): Promise<Value | undefined> {
    const [stored] = await this.#fetch([place.key]);
    const cache = this.#cacheOf(place.type);
    // A commit that finished during the fetch is newer than what was fetched.
    const entry = cache?.get(place.key) ?? { value: unwrap(place, stored) };
    cache?.set(place.key, entry);
    return entry.value as Value | undefined;
  }

  /** Caches nothing, because so many records could push out the newer value of one of them. */
  async #readAll<Value>(places: RecordKey<Value>[]): Promise<(Value | undefined)[]> {
    const known = places.map(({ type, key }) => this.#cacheOf(type)?.get(key));
    const stored = await this.#fetch(places.filter((_place, index) => !known[index]).map(({ key }) => key));
    let fetched = 0;
    return places.map((place, index) =>
      known[index] ? (known[index].value as Value | undefined) : unwrap(place, stored[fetched++]),
    );
  }

  /** For work that must go on: a damaged record is moved out of the way, and rebuilt if it can be. */
  readOrSetAside<Value>(place: RecordKey<Value>, rebuild?: () => Promise<Value>): Promise<Value | undefined> {
    return this.read(place).catch(async (error: unknown) => {
      if (!(error instanceof DamagedRecord)) throw error;
      const replacement = await rebuild?.();
      const [remains] = await this.#fetch([place.key]);
      await this.commit([put(recordKey(DAMAGED, place.key, Date.now()), remains), put(place, replacement)]);
      this.onDamage(place.key);
      return replacement;
    });
  }

  async readAllOrSetAside<Value>(places: RecordKey<Value>[]): Promise<(Value | undefined)[]> {
    return this.#readAll(places).catch((error: unknown) => {
      if (!(error instanceof DamagedRecord)) throw error;
      return Promise.all(places.map((place) => this.readOrSetAside(place)));
    });
  }

  /** Resolves once the writes are durable. */
  commit(writes: Write[]): Promise<void> {
    return this.#batches.commit(writes);
  }

  /** Pages of the keys that start with these parts. */
  async *keys<Value>(type: RecordType<Value>, ...parts: string[]): AsyncIterable<RecordKey<Value>[]> {
    for await (const keys of this.backend.keys([type.name, ...parts, ''].join(':'))) {
      yield keys.map((key) => ({ type, key }));
    }
  }

  async deleteAll(type: RecordType<unknown>, ...parts: string[]): Promise<void> {
    for await (const page of this.keys(type, ...parts)) {
      await this.commit(page.map((place) => put(place, undefined)));
    }
  }

  /** keyv deletes an expired record when it is read, and SQL stores never do so themselves. */
  async deleteExpired(type: RecordType<unknown>, signal?: AbortSignal): Promise<void> {
    for await (const page of this.keys(type)) {
      for await (const _record of this.#scan(page)) signal?.throwIfAborted();
    }
  }

  /** The keys whose records pass a test, read without filling the cache. Damaged ones are skipped. */
  async select<Value>(
    places: RecordKey<Value>[],
    test: (value: Value) => boolean,
  ): Promise<RecordKey<Value>[]> {
    const passes = (place: RecordKey<Value>, stored: unknown): boolean => {
      try {
        const value = unwrap(place, stored);
        return value !== undefined && test(value);
      } catch {
        return false;
      }
    };
    const selected: RecordKey<Value>[] = [];
    for await (const [place, stored] of this.#scan(places)) if (passes(place, stored)) selected.push(place);
    return selected;
  }

  async *#scan<Value>(places: RecordKey<Value>[]): AsyncIterable<[RecordKey<Value>, unknown]> {
    for (let start = 0; start < places.length; start += RECORDS_PER_STEP) {
      const step = places.slice(start, start + RECORDS_PER_STEP);
      const stored = await this.#fetch(step.map(({ key }) => key));
      for (const [index, place] of step.entries()) yield [place, stored[index]];
    }
  }

  /** Removes what remains of deleted records from the disk. */
  async scrub(): Promise<void> {
    await this.backend.purgeDeleted?.();
  }

  /** Waits for the commits in progress, and fails all later ones. */
  stopWriting(): Promise<void> {
    return this.#batches.close();
  }

  /** Rejects with the store's error if it takes no writes. A replica, for one, still answers reads. */
  checkWritable(): Promise<void> {
    return this.commit([put(recordKey(PROBE), undefined)]);
  }

  close(): Promise<void> {
    return this.#keyv.disconnect();
  }

  #cacheOf({ name, cached }: RecordType<unknown>): LRUCache<string, { value: unknown }> | undefined {
    if (cached && !this.#caches.has(name)) this.#caches.set(name, new LRUCache({ max: cached }));
    return this.#caches.get(name);
  }

  async #fetch(keys: string[]): Promise<unknown[]> {
    return keys.length === 0 ? [] : withTimeout(this.#keyv.getMany(keys), this.timeout);
  }

  async #save(writes: Write[]): Promise<void> {
    try {
      // A delete is first an empty envelope, so that it is atomic with the rest.
      await this.#keyv.setMany(
        writes.map((write) => ({ key: write.key, value: wrap(write), ttl: write.type.ttl })),
      );
    } catch (error) {
      // The write may have landed even so.
      for (const { type, key } of writes) this.#cacheOf(type)?.delete(key);
      throw error;
    }
    for (const { type, key, value } of writes) this.#cacheOf(type)?.set(key, { value });
    const emptied = writes.filter(({ value }) => value === undefined).map(({ key }) => key);
    // An empty envelope that stays behind reads as no record.
    if (emptied.length > 0) await this.#keyv.deleteMany(emptied).catch(() => {});
  }
}
