import { crc32 } from 'node:zlib';
import { z } from 'zod';
import type { StatEvent } from '../games/stat-events.js';
import { Queues } from '../storage/queues.js';
import {
  defineRecordType,
  partsOf,
  put,
  type RecordKey,
  recordKey,
  type Write,
} from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import type { Names } from './names.js';
import { NEWCOMER, type PlayerStats, playerSchema, withEvent } from './player-stats.js';
import { isAlive, latestRun } from './streak.js';

// A server's players are spread over a fixed set of keys. A leaderboard reads just those,
// and a finished game rewrites just one.
const BUCKETS = 128;

export type Bucket = Record<string, PlayerStats>;

export const PLAYERS = defineRecordType<Bucket>({
  name: 'players',
  version: 2,
  owners: ['server'],
  withoutPlayer(bucket, player) {
    const { [player]: erased, ...others } = bucket;
    if (!erased) return bucket;
    return Object.keys(others).length > 0 ? others : undefined;
  },
  schema: z.record(z.string(), playerSchema),
  cached: 2048,
});
/** `seen:<user>:<server>`, so that /forget finds every server without reading them all. */
const SEEN = defineRecordType<boolean>({
  name: 'seen',
  version: 1,
  owners: ['player', 'server'],
  schema: z.boolean(),
});
const DAYS_WON = defineRecordType<number[]>({
  name: 'days-won',
  version: 1,
  owners: ['player'],
  schema: z.array(z.int()),
});

function bucketOf(server: string, player: string): RecordKey<Bucket> {
  return recordKey(PLAYERS, server, crc32(player) % BUCKETS);
}

export class StatsStore {
  readonly #queues = new Queues();

  constructor(private readonly store: Store) {}

  /** Saves facts and the writes that caused them in one commit, so that each counts exactly once. */
  commit(
    server: string,
    statEvents: readonly StatEvent[],
    writes: Write[],
    names: Names = {},
  ): Promise<void> {
    if (statEvents.length === 0) return this.store.commit(writes);
    return this.#queues.run(server, async () => {
      const buckets = new Map<string, Bucket>();
      const all = [...writes];
      for (const event of statEvents) {
        const { player } = event;
        const place = bucketOf(server, player);
        const bucket = buckets.get(place.key) ?? (await this.store.readOrSetAside(place)) ?? {};
        // A game left to expire must not bring back a player who has used /forget.
        if (event.kind === 'gaveUp' && !bucket[player]) continue;
        const record = withEvent(bucket[player] ?? NEWCOMER, event);
        const updated = { ...bucket, [player]: { ...record, name: names[player] ?? record.name } };
        buckets.set(place.key, updated);
        all.push(put(place, updated));
        if (!bucket[player]) all.push(put(recordKey(SEEN, player, server), true));
        if (event.kind === 'daily')
          all.push(put(recordKey(DAYS_WON, player), await this.#daysWith(player, event.day)));
      }
      await this.store.commit(all);
    });
  }

  async of(server: string, player: string): Promise<PlayerStats> {
    return (await this.store.readOrSetAside(bucketOf(server, player)))?.[player] ?? NEWCOMER;
  }

  async namesOf(server: string, players: Iterable<string>): Promise<Names> {
    const names: Names = {};
    for (const player of new Set(players)) {
      const { name } = await this.of(server, player);
      if (name) names[player] = name;
    }
    return names;
  }

  async everyone(server: string): Promise<[string, PlayerStats][]> {
    const places = Array.from({ length: BUCKETS }, (_unused, bucket) => recordKey(PLAYERS, server, bucket));
    const buckets = await this.store.readAllOrSetAside(places);
    return buckets.flatMap((bucket) => Object.entries(bucket ?? {}));
  }

  async streak(player: string, today: number): Promise<number> {
    const days = (await this.store.readOrSetAside(recordKey(DAYS_WON, player))) ?? [];
    return isAlive(Math.max(...days), today) ? latestRun(days) : 0;
  }

  async streakWith(player: string, day: number): Promise<number> {
    return latestRun(await this.#daysWith(player, day));
  }

  async serversOf(player: string): Promise<string[]> {
    const servers: string[] = [];
    for await (const page of this.store.keys(SEEN, player)) {
      servers.push(...page.flatMap(({ key }) => partsOf(key).slice(1)));
    }
    return servers;
  }

  /** No stats of this server are saved while the task runs. */
  exclusively<Result>(server: string, task: () => Promise<Result>): Promise<Result> {
    return this.#queues.run(server, task);
  }

  async #daysWith(player: string, day: number): Promise<number[]> {
    return [...new Set([...((await this.store.readOrSetAside(recordKey(DAYS_WON, player))) ?? []), day])];
  }
}
