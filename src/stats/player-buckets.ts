import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { HOUR } from '../config/time.js';
import { Queues } from '../storage/queues.js';
import { defineRecordType, put, type RecordKey, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import { migratePlayer, type PlayerStats, playerSchema } from './player-stats.js';

// A server's players are spread over 128 buckets by a hash of their ids. A bucket that grows too large is
// split into four. So a leaderboard reads few keys, and a finished game rewrites one small record.
const TOP_BUCKETS = 128;
const PARTS = 4;
const MAX_PLAYERS = 32;
/** A bucket cannot be split more often than this, because the hash has no bits left. */
const MAX_DEPTH = 13;
/** Parsing this many takes a few milliseconds, during which nothing else runs. */
const PLAYERS_PER_READ = 500;
/** After an oversized bucket. A move takes several turns of the event loop, and would wait for a bucket in each. */
const PAUSE_MS = 5;
const SPLIT = 'split';

/** A bucket's number, and then the number of a part for each split. */
type Path = number[];
type StoredBucket = [player: string, record: PlayerStats][] | typeof SPLIT;

export interface Bucket {
  path: Path;
  players: Map<string, PlayerStats>;
}

/** A bucket to read, and the players to find in it. Undefined means all of them. */
interface Wanted {
  path: Path;
  ids: string[] | undefined;
}

/** `players:<server>:<path>` */
const BUCKETS = defineRecordType<StoredBucket>({
  name: 'players',
  version: 2,
  owners: ['server'],
  cached: 200,
  schema: z.union([z.array(z.tuple([z.string(), playerSchema])), z.literal(SPLIT)]),
  // Version 1 was an object of any size, keyed by player, and was never split.
  migrate: (data) =>
    data instanceof Object ? Object.entries(data).map(([id, stored]) => [id, migratePlayer(stored)]) : data,
});

function keyOf(server: string, path: Path): RecordKey<StoredBucket> {
  return recordKey(BUCKETS, server, ...path);
}

/** The player's part of a split bucket. The empty path is the whole server. */
function partFor(player: string, { length: depth }: Path): number {
  const hash = crc32(player);
  return depth === 0 ? hash % TOP_BUCKETS : Math.floor(hash / TOP_BUCKETS / PARTS ** (depth - 1)) % PARTS;
}

function partsOf({ path, ids }: Wanted): Wanted[] {
  if (!ids) {
    const length = path.length === 0 ? TOP_BUCKETS : PARTS;
    return Array.from({ length }, (_unused, part) => ({ path: [...path, part], ids }));
  }
  const parts = new Map<number, string[]>();
  for (const id of ids) {
    const part = partFor(id, path);
    parts.set(part, [...(parts.get(part) ?? []), id]);
  }
  return Array.from(parts, ([part, own]) => ({ path: [...path, part], ids: own }));
}

export function bucketWrites(server: string, { path, players }: Bucket): Write[] {
  if (players.size <= MAX_PLAYERS || path.length === MAX_DEPTH) {
    return [put(keyOf(server, path), players.size > 0 ? [...players] : undefined)];
  }
  const parts = Array.from(
    { length: PARTS },
    (_unused, part): Bucket => ({ path: [...path, part], players: new Map() }),
  );
  for (const [id, record] of players) parts[partFor(id, path)]?.players.set(id, record);
  return [put(keyOf(server, path), SPLIT), ...parts.flatMap((part) => bucketWrites(server, part))];
}

/** Reads the records of a server's players. Each bucket is a copy, which the caller may change. */
export class PlayerBuckets {
  /** Saves reads. A bucket stays split until its server is erased, which is long after its last use. */
  readonly #knownSplit = new LRUCache<string, true>({ max: 10_000, ttl: HOUR });
  /** One read at a time for each server, so that many large ones are not parsed in a row. */
  readonly #reads = new Queues();

  constructor(private readonly store: Store) {}

  /** The bucket that each of these players is in, or belongs in. */
  async of(server: string, players: string[]): Promise<Map<string, Bucket>> {
    const found = new Map<string, Bucket>();
    for await (const [bucket, ids = []] of this.#read(server, players))
      for (const id of ids) found.set(id, bucket);
    return found;
  }

  async *all(server: string): AsyncIterable<Bucket> {
    for await (const [bucket] of this.#read(server, undefined)) yield bucket;
  }

  #fetch(server: string, paths: Path[]): Promise<(StoredBucket | undefined)[]> {
    return this.#reads.run(server, async () => {
      const stored = await this.store.readAllOrSetAside(paths.map((path) => keyOf(server, path)));
      if (stored.some((bucket = []) => bucket.length > PLAYERS_PER_READ)) await sleep(PAUSE_MS);
      return stored;
    });
  }

  async *#read(server: string, players: Wanted['ids']): AsyncIterable<[Bucket, Wanted['ids']]> {
    const below = (split: Wanted): Wanted[] =>
      partsOf(split).flatMap((part) =>
        this.#knownSplit.has(keyOf(server, part.path).key) ? below(part) : [part],
      );
    const waiting = below({ path: [], ids: players });
    // A top bucket from version 1 can be of any size, so each is expected to be like the largest so far.
    let largestTop: number | undefined;
    while (waiting.length > 0) {
      let room = PLAYERS_PER_READ;
      const last = waiting.findIndex(({ path }) => {
        room -= path.length === 1 ? (largestTop ?? PLAYERS_PER_READ) : MAX_PLAYERS;
        return room <= 0;
      });
      const some = waiting.splice(0, last + 1 || waiting.length);
      const stored = await this.#fetch(
        server,
        some.map(({ path }) => path),
      );
      for (const [index, wanted] of some.entries()) {
        const { path, ids } = wanted;
        const content = stored[index] ?? [];
        const isSplit = content === SPLIT;
        if (path.length === 1)
          largestTop = Math.max(largestTop ?? 0, isSplit ? PLAYERS_PER_READ : content.length);
        if (isSplit) {
          this.#knownSplit.set(keyOf(server, path).key, true);
          waiting.push(...below(wanted));
        } else yield [{ path, players: new Map(content) }, ids];
      }
    }
  }
}
