import type { Clock } from '../config/time.js';
import type { Game, StatEvent } from '../games/game.js';
import type { StatsStore } from '../stats/stats-store.js';
import type { Locks } from '../storage/locks.js';
import { Queues } from '../storage/queues.js';
import { partsOf, put, type RecordKey } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import type { SessionKey } from './session.js';
import {
  GAME_LIFETIME,
  recordKeyOf,
  type Session,
  type SessionTypes,
  sessionKeyOf,
  sessionTypes,
} from './session.js';

export interface SessionStoreDependencies {
  store: Store;
  stats: StatsStore;
  locks: Locks;
  now: Clock;
  games: Game<unknown>[];
}

/** Keeps games in the store, and lets one task at a time at each seat. */
export class SessionStore {
  readonly kinds: SessionTypes;
  readonly #games: Map<string, Game<unknown>>;
  readonly #queues = new Queues();
  /** The channels with a public game. Chat anywhere else costs nothing. */
  readonly #busyChannels = new Set<string>();

  constructor(private readonly parts: SessionStoreDependencies) {
    this.#games = new Map(parts.games.map((game) => [game.name, game]));
    this.kinds = sessionTypes(this.#games);
  }

  gameOf({ game }: Session): Game<unknown> {
    const found = this.#games.get(game);
    if (!found) throw new Error(`No game is called ${game}`);
    return found;
  }

  hasGame(channel: string): boolean {
    return this.#busyChannels.has(channel);
  }

  isExpired({ touchedAt }: Session): boolean {
    return this.parts.now() - touchedAt > GAME_LIFETIME;
  }

  /** A daily follows its player from server to server, so a queue in one process is not enough for it. */
  at<Result>(sessionKey: SessionKey, task: (place: RecordKey<Session>) => Promise<Result>): Promise<Result> {
    const place = recordKeyOf(this.kinds, sessionKey);
    return sessionKey.kind === 'daily'
      ? this.parts.locks.withUser(sessionKey.player, () => task(place))
      : this.#queues.run(place.key, () => task(place));
  }

  /** Undefined ends the game. Call only from within `at`. */
  async save(
    sessionKey: SessionKey,
    session: Session | undefined,
    server: string,
    statEvents: StatEvent[] = [],
  ): Promise<void> {
    const isPublic = sessionKey.kind === 'public';
    // Before the write, because one that seems to fail may still land.
    if (isPublic && session) this.#busyChannels.add(sessionKey.channel);
    await this.parts.stats.commit(server, statEvents, [put(recordKeyOf(this.kinds, sessionKey), session)]);
    if (isPublic && !session) this.#busyChannels.delete(sessionKey.channel);
  }

  /** Finds the games that were running before this process started. */
  async resume(owns: (server: string) => boolean): Promise<void> {
    for await (const page of this.parts.store.keys(this.kinds.inChannel)) {
      for (const sessionKey of page.map(({ key }) => sessionKeyOf(partsOf(key)))) {
        if (sessionKey.kind === 'public' && owns(sessionKey.server))
          this.#busyChannels.add(sessionKey.channel);
      }
    }
  }

  async deleteExpired(owns: (server: string) => boolean): Promise<void> {
    const { store } = this.parts;
    for await (const page of store.keys(this.kinds.inChannel)) {
      const owned = page.filter(({ key }) => owns(sessionKeyOf(partsOf(key)).server));
      const expired = await store.select(owned, (session) => this.isExpired(session));
      await Promise.all(expired.map(({ key }) => this.#expire(sessionKeyOf(partsOf(key)))));
    }
    await store.deleteExpired(this.kinds.daily);
  }

  #expire(sessionKey: SessionKey & { server: string }): Promise<void> {
    return this.at(sessionKey, async (place) => {
      const session = await this.parts.store.read(place);
      if (session && !this.isExpired(session)) return;
      await this.save(
        sessionKey,
        undefined,
        sessionKey.server,
        session && this.gameOf(session).abandon(session.state).statEvents,
      );
    });
  }
}
