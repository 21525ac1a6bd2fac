import type { Fact, Game } from '../game/game.js';
import type { Clock } from '../game/time.js';
import type { Records } from '../records/records.js';
import type { Locks } from '../store/locks.js';
import { Queues } from '../store/queues.js';
import { partsOf, put, type Slot } from '../store/slot.js';
import type { Store } from '../store/store.js';
import type { Seat } from './seat.js';
import { GAME_LIFETIME, type Sitting, type SittingKinds, seatOf, sittingKinds, slotOf } from './sittings.js';

export interface SeatingParts {
  store: Store;
  records: Records;
  locks: Locks;
  now: Clock;
  games: Game<unknown>[];
}

/** Keeps games in the store, and lets one task at a time at each seat. */
export class Seating {
  readonly kinds: SittingKinds;
  readonly #games: Map<string, Game<unknown>>;
  readonly #queues = new Queues();
  /** The channels with a public game. Chat anywhere else costs nothing. */
  readonly #busyChannels = new Set<string>();

  constructor(private readonly parts: SeatingParts) {
    this.#games = new Map(parts.games.map((game) => [game.name, game]));
    this.kinds = sittingKinds(this.#games);
  }

  gameOf({ game }: Sitting): Game<unknown> {
    const found = this.#games.get(game);
    if (!found) throw new Error(`No game is called ${game}`);
    return found;
  }

  hasGame(channel: string): boolean {
    return this.#busyChannels.has(channel);
  }

  isExpired({ touchedAt }: Sitting): boolean {
    return this.parts.now() - touchedAt > GAME_LIFETIME;
  }

  /** A daily follows its player from server to server, so a queue in one process is not enough for it. */
  at<Result>(seat: Seat, task: (place: Slot<Sitting>) => Promise<Result>): Promise<Result> {
    const place = slotOf(this.kinds, seat);
    return seat.kind === 'daily'
      ? this.parts.locks.withUser(seat.player, () => task(place))
      : this.#queues.run(place.key, () => task(place));
  }

  /** Undefined ends the game. Call only from within `at`. */
  async save(seat: Seat, sitting: Sitting | undefined, server: string, facts: Fact[] = []): Promise<void> {
    const isPublic = seat.kind === 'public';
    // Before the write, because one that seems to fail may still land.
    if (isPublic && sitting) this.#busyChannels.add(seat.channel);
    await this.parts.records.commit(server, facts, [put(slotOf(this.kinds, seat), sitting)]);
    if (isPublic && !sitting) this.#busyChannels.delete(seat.channel);
  }

  /** Finds the games that were running before this process started. */
  async resume(owns: (server: string) => boolean): Promise<void> {
    for await (const page of this.parts.store.slots(this.kinds.inChannel)) {
      for (const seat of page.map(({ key }) => seatOf(partsOf(key)))) {
        if (seat.kind === 'public' && owns(seat.server)) this.#busyChannels.add(seat.channel);
      }
    }
  }

  async deleteExpired(owns: (server: string) => boolean): Promise<void> {
    const { store } = this.parts;
    for await (const page of store.slots(this.kinds.inChannel)) {
      const owned = page.filter(({ key }) => owns(seatOf(partsOf(key)).server));
      const expired = await store.select(owned, (sitting) => this.isExpired(sitting));
      await Promise.all(expired.map(({ key }) => this.#expire(seatOf(partsOf(key)))));
    }
    await store.deleteExpired(this.kinds.daily);
  }

  #expire(seat: Seat & { server: string }): Promise<void> {
    return this.at(seat, async (place) => {
      const sitting = await this.parts.store.read(place);
      if (sitting && !this.isExpired(sitting)) return;
      await this.save(
        seat,
        undefined,
        seat.server,
        sitting && this.gameOf(sitting).abandon(sitting.state).facts,
      );
    });
  }
}
