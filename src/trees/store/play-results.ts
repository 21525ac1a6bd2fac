import { z } from 'zod';
import type { PlayedEvent } from '../../games/events.js';
import type { ChangedTable } from '../../knowledge/changes/changed-table.js';
import { type Learned, learnedFrom } from '../../knowledge/engine/learned.js';
import { learn, learnAll } from '../../knowledge/engine/learning.js';
import type { TableModel } from '../../knowledge/engine/model.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import { MIB } from '../../knowledge/limits.js';
import {
  addResult,
  BUCKETS,
  bucketOf,
  type GameResult,
  gameResultSchema,
  type IdChanges,
  inBuckets,
  withIds,
  withoutPlayer,
} from '../../knowledge/results.js';
import { Queues } from '../../storage/queues.js';
import { defineRecordType, put, type RecordKey, recordKey, type Write } from '../../storage/record-type.js';
import type { Store } from '../../storage/store.js';
import { withEnglishIds } from '../migrate/translated-games.js';
import { FairCache } from './fair-cache.js';
import type { TreeId } from './tree-meta.js';

/** Knowledge but for what games have taught. */
export type Unplayed =
  | Omit<Extract<Knowledge, { kind: 'tree' }>, 'results'>
  | Omit<Extract<Knowledge, { kind: 'table' }>, 'learned'>;

const CACHE_BYTES = 64 * MIB;
const BYTES_WHEN_EMPTY = 2048;
const BYTES_PER_RESULT = 800;
const BYTES_PER_ADJUSTED_THING = 3000;

function withoutPlayerOrNone(bucket: GameResult[], player: string): GameResult[] | undefined {
  const kept = withoutPlayer(bucket, player);
  return kept.length > 0 ? kept : undefined;
}

/** `results:<server>:<tree>:<bucket>` */
export const PLAY_RESULTS = defineRecordType<GameResult[]>({
  name: 'results',
  version: 1,
  owners: ['server'],
  schema: z.array(gameResultSchema),
  withoutPlayer: withoutPlayerOrNone,
});

interface Cached {
  /** By bucket. */
  results: (readonly GameResult[] | undefined)[];
  /** What a table has learned from them. It is held weakly, so that it goes when the table's own cache drops that. */
  byTable: WeakMap<ChangedTable, Learned>;
  latest?: WeakRef<Learned>;
}

const unplayedTables = new WeakMap<ChangedTable, Learned>();

/** For where nothing is learned. */
export function withoutResults(opened: Unplayed): Knowledge {
  if (opened.kind === 'tree') return { kind: 'tree', tree: opened.tree, index: opened.index, results: [] };
  const { changed, wording, language } = opened;
  const learned = unplayedTables.get(changed) ?? learnedFrom(changed);
  unplayedTables.set(changed, learned);
  return { kind: 'table', changed, wording, language, learned };
}

function allIn({ results }: Cached): GameResult[] {
  return results.flatMap((bucket) => bucket ?? []);
}

function bucketsOf({ server, name }: TreeId): RecordKey<GameResult[]>[] {
  return Array.from({ length: BUCKETS }, (_unused, bucket) => recordKey(PLAY_RESULTS, server, name, bucket));
}

/** What each server's people have thought of and how they answered, in the store and as the engine's knowledge. */
export class PlayResults {
  readonly #queues = new Queues();
  readonly #cache = new FairCache<Cached>(CACHE_BYTES);

  constructor(private readonly store: Store) {}

  /** Reads the store only on first use, and learns afresh only after the table changes. */
  async knowledge(tree: TreeId, opened: Unplayed): Promise<Knowledge> {
    const cached = this.#cache.get(tree.server, tree.name);
    if (opened.kind === 'tree') {
      const { results } = cached ?? (await this.#queues.run(tree.server, () => this.#read(tree)));
      return { kind: 'tree', tree: opened.tree, index: opened.index, results };
    }
    const { changed, wording, language } = opened;
    const learned =
      cached?.byTable.get(changed) ?? (await this.#queues.run(tree.server, () => this.#learn(tree, changed)));
    return { kind: 'table', changed, wording, language, learned };
  }

  /**
   * Adds a game's result. `commit` must save the given write together with the move that ended the game.
   * It is told whether the results already name this player.
   */
  record(
    server: string,
    { tree: name, result }: PlayedEvent,
    commit: (write: Write, isKnownPlayer: boolean) => Promise<void>,
  ): Promise<void> {
    const bucket = bucketOf(result);
    return this.#queues.run(server, async () => {
      const cached = await this.#read({ server, name });
      const results = addResult(cached.results[bucket] ?? [], result);
      const isKnownPlayer = cached.results.some((one) => one?.some(({ player }) => player === result.player));
      await commit(put(recordKey(PLAY_RESULTS, server, name, bucket), results), isKnownPlayer).catch(
        (error: unknown) => {
          // The write may have landed even so.
          this.#cache.delete(server, name);
          throw error;
        },
      );
      cached.results[bucket] = results;
      const learned = cached.latest?.deref();
      if (learned) learn(learned, bucket, results);
      this.#remember({ server, name }, cached);
    });
  }

  /** From one tree, or from all of the server's. */
  removePlayer(server: string, player: string, tree?: string): Promise<void> {
    return this.withResultsLock(server, async () => {
      for await (const page of this.store.keys(PLAY_RESULTS, server, ...(tree ? [tree] : []))) {
        const buckets = await this.store.readAllOrSetAside(page);
        const writes = page.flatMap((place, at) => {
          const kept = buckets[at] && withoutPlayerOrNone(buckets[at], player);
          return kept === buckets[at] ? [] : [put(place, kept)];
        });
        if (writes.length > 0) await this.store.commit(writes);
      }
    });
  }

  removeAll({ server, name }: TreeId): Promise<void> {
    return this.withResultsLock(server, () => this.store.deleteAll(PLAY_RESULTS, server, name));
  }

  changeIds(tree: TreeId, ids: IdChanges): Promise<void> {
    return this.withResultsLock(tree.server, async () => {
      const cached = await this.#read(tree);
      await this.#replace(
        tree,
        cached,
        allIn(cached).map((result) => withIds(result, ids)),
      );
    });
  }

  /** For any other work on a server's stored results. No game adds to them meanwhile, and they are read again after. */
  withResultsLock<Result>(server: string, task: () => Promise<Result>): Promise<Result> {
    return this.#queues.run(server, () => task().finally(() => this.#cache.deleteServer(server)));
  }

  async #read(tree: TreeId): Promise<Cached> {
    const known = this.#cache.get(tree.server, tree.name);
    if (known) return known;
    const cached = { results: await this.store.readAllOrSetAside(bucketsOf(tree)), byTable: new WeakMap() };
    this.#remember(tree, cached);
    return cached;
  }

  async #replace(tree: TreeId, cached: Cached, results: GameResult[]): Promise<void> {
    // A thing's new id may belong in another bucket.
    const after = inBuckets(results).map((bucket) => (bucket.length > 0 ? bucket : undefined));
    const writes = bucketsOf(tree).flatMap((place, at) =>
      JSON.stringify(after[at]) === JSON.stringify(cached.results[at]) ? [] : put(place, after[at]),
    );
    if (writes.length > 0) await this.store.commit(writes);
    cached.results = after;
  }

  async #learn(tree: TreeId, changed: ChangedTable<TableModel>): Promise<Learned> {
    const cached = await this.#read(tree);
    const known = cached.byTable.get(changed);
    if (known) return known;
    const upgraded = cached.latest ? undefined : await withEnglishIds(tree, changed, allIn(cached));
    if (upgraded) await this.#replace(tree, cached, upgraded);
    const learned = await learnAll(changed, cached.results);
    this.#remember(tree, {
      results: cached.results,
      byTable: new WeakMap([[changed, learned]]),
      latest: new WeakRef(learned),
    });
    return learned;
  }

  #remember({ server, name }: TreeId, cached: Cached): void {
    const games = cached.results.reduce((sum, bucket) => sum + (bucket?.length ?? 0), 0);
    const learned = cached.latest?.deref();
    const learnedBytes = learned
      ? learned.priors.byteLength +
        learned.formulas.byteLength +
        BYTES_PER_ADJUSTED_THING * learned.byThing.size
      : 0;
    this.#cache.set(server, name, cached, BYTES_WHEN_EMPTY + BYTES_PER_RESULT * games + learnedBytes);
  }
}
