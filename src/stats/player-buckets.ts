import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { HOUR } from '../config/time.js';
import { defineRecordType, put, type RecordKey, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import { migratePlayer, type PlayerStats, playerSchema } from './player-stats.js';

// A server's players are spread over 128 buckets by a hash of their ids. A bucket that grows too large is
// split into 16. So a leaderboard reads few keys, and a finished game rewrites one small record.
const TOP_BUCKETS = 128;
const PARTS = 16;
const MAX_PLAYERS = 100;
/** The hash has no bits left for more. */
const MAX_DEPTH = 7;
/** Parsing this many takes a few milliseconds, during which nothing else runs. */
const PLAYERS_PER_READ = 1000;
const SPLIT = 'split';

type Players = Record<string, PlayerStats>;
/** A bucket's number, and then the number of a part for each split. */
type Path = number[];

export interface Bucket {
  path: Path;
  players: Players;
}

/** `players:<server>:<path>` */
const BUCKETS = defineRecordType<Players | typeof SPLIT>({
  name: 'players',
  version: 2,
  owners: ['server'],
  schema: z.union([z.record(z.string(), playerSchema), z.literal(SPLIT)]),
  migrate: (data) =>
    data && typeof data === 'object'
      ? Object.fromEntries(Object.entries(data).map(([player, stored]) => [player, migratePlayer(stored)]))
      : data,
});

function keyOf(server: string, path: Path): RecordKey<Players | typeof SPLIT> {
  return recordKey(BUCKETS, server, ...path);
}

/** The player's part of a split bucket. The empty path is the whole server. */
function partFor(player: string, path: Path): number {
  const hash = crc32(player);
  return path.length === 0
    ? hash % TOP_BUCKETS
    : Math.floor(hash / TOP_BUCKETS / PARTS ** (path.length - 1)) % PARTS;
}

function isIn(path: Path, player: string): boolean {
  return path.every((part, depth) => part === partFor(player, path.slice(0, depth)));
}

/** Of the parts of a split bucket: all of them, or only those that hold these players. */
function partPaths(path: Path, players?: string[]): Path[] {
  const parts = players
    ? new Set(players.filter((player) => isIn(path, player)).map((player) => partFor(player, path)))
    : Array(path.length === 0 ? TOP_BUCKETS : PARTS).keys();
  return Array.from(parts, (part) => [...path, part]);
}

export function bucketWrites(server: string, { path, players }: Bucket): Write[] {
  const entries = Object.entries(players);
  if (entries.length <= MAX_PLAYERS || path.length === MAX_DEPTH) {
    return [put(keyOf(server, path), entries.length > 0 ? players : undefined)];
  }
  const parts = partPaths(path).map((part): Bucket => ({ path: part, players: {} }));
  for (const [player, record] of entries) {
    const part = parts[partFor(player, path)];
    if (part) part.players[player] = record;
  }
  return [put(keyOf(server, path), SPLIT), ...parts.flatMap((part) => bucketWrites(server, part))];
}

/** Reads the records of a server's players. They are not cached, so each bucket is the caller's to change. */
export class PlayerBuckets {
  /** Saves a read. A bucket stays split until its server is erased, which is long after its last use. */
  readonly #knownSplit = new LRUCache<string, true>({ max: 10_000, ttl: HOUR });

  constructor(private readonly store: Store) {}

  /** The bucket that each of these players is in, or belongs in. */
  async of(server: string, players: string[]): Promise<Map<string, Bucket>> {
    const found = new Map<string, Bucket>();
    for await (const bucket of this.read(server, players)) {
      for (const player of players) if (isIn(bucket.path, player)) found.set(player, bucket);
    }
    return found;
  }

  /** Every bucket, or only those of some players. Large ones are read a few at a time. */
  async *read(server: string, players?: string[]): AsyncIterable<Bucket> {
    const partsOf = (path: Path): Path[] =>
      partPaths(path, players).flatMap((part) =>
        this.#knownSplit.has(keyOf(server, part).key) ? partsOf(part) : [part],
      );
    const waiting = partsOf([]);
    // Two at first, because a bucket from version 1 can be of any size.
    for (let count = 2; waiting.length > 0; ) {
      const paths = waiting.splice(0, count);
      const stored = await this.store.readAllOrSetAside(paths.map((path) => keyOf(server, path)));
      let largest = 1;
      for (const [index, path] of paths.entries()) {
        const content = stored[index] ?? {};
        // The buckets beside a split one may be as large as it was.
        largest = Math.max(largest, content === SPLIT ? PLAYERS_PER_READ : Object.keys(content).length);
        if (content === SPLIT) {
          this.#knownSplit.set(keyOf(server, path).key, true);
          waiting.push(...partsOf(path));
        } else yield { path, players: content };
      }
      count = Math.ceil(PLAYERS_PER_READ / largest);
    }
  }
}
