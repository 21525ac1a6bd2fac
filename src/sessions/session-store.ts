import type { Log } from '../config/log.js';
import type { Clock } from '../config/time.js';
import type { GameEvent } from '../games/events.js';
import type { AnyGame } from '../games/game.js';
import type { Message } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import { DamagedRecord } from '../storage/envelope.js';
import type { Locks } from '../storage/locks.js';
import { Queues } from '../storage/queues.js';
import { put, type RecordKey, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import type { OpenGame } from './board.js';
import { Deadlines } from './deadlines.js';
import type { Games } from './games.js';
import {
  CHANNEL_GAMES,
  type ChannelKey,
  channelKeyOf,
  DEADLINES,
  GAME_LIFETIME,
  type PublicKey,
  recordKeyOf,
  type Session,
  type SessionKey,
} from './session.js';

/** Enough to share a flush to disk, and few enough that a move does not wait behind them. */
const EXPIRED_AT_ONCE = 25;

/** What a move caused, and for whom. */
export interface Consequences {
  server: string;
  events: GameEvent[];
  /** The names of the players who took part, by id. Empty when a game ends with nobody there. */
  names: Record<string, string>;
}

export interface SessionStoreDependencies {
  store: Store;
  locks: Locks;
  now: Clock;
  games: Games;
  /** Saves the events and the writes in one commit. */
  commit(consequences: Consequences, writes: Write[]): Promise<void>;
}

/** The store failed under a game. `cause` is its error. */
export class SessionFailure extends Error {
  override name = 'SessionFailure';

  constructor(
    cause: unknown,
    readonly during: 'load' | 'save',
    /** What to tell the player when part of their move was saved, such as a lesson. */
    readonly explanation?: Message,
  ) {
    super(`Could not ${during} a game`, { cause });
  }
}

/** For `catch`. It wraps an error of the store, so that the player can be told whether their move was saved. */
export function failedDuring(during: 'load' | 'save', explanation?: Message): (error: unknown) => never {
  return (error) => {
    const isExplained = error instanceof UserError || error instanceof DamagedRecord;
    throw isExplained ? error : new SessionFailure(error, during, explanation);
  };
}

/** Saves a game, or ends it when `session` is undefined. A task is given this only while it holds the game's lock. */
export type SaveGame = (
  session: Session | undefined,
  consequences?: Consequences,
  ifUnsaved?: Message,
) => Promise<void>;

type GameTask<Result> = (open: OpenGame | undefined, save: SaveGame) => Promise<Result>;

/** Keeps games in the store, and runs one task at a time on each. */
export class SessionStore {
  readonly #queues = new Queues();
  /** The channels with a public game. Chat anywhere else costs nothing. */
  readonly #channelsWithGames = new Set<string>();
  /** Whether `#channelsWithGames` is complete. Until it is, any channel may have a game. */
  #isListed = false;
  readonly #deadlines = new Deadlines();

  constructor(private readonly dependencies: SessionStoreDependencies) {}

  now(): number {
    return this.dependencies.now();
  }

  gameOf({ game }: Pick<Session, 'game'>): AnyGame {
    return this.dependencies.games[game];
  }

  mayHaveGame(channel: string): boolean {
    return !this.#isListed || this.#channelsWithGames.has(channel);
  }

  isExpired({ touchedAt }: Session): boolean {
    return this.now() - touchedAt > GAME_LIFETIME;
  }

  /** Runs a task on the game as it is now, with no other task in between. An expired game counts as none. */
  withGame<Result>(key: SessionKey, task: GameTask<Result>): Promise<Result> {
    return this.#withLock(key, async (place, save) => {
      const session = await this.#load(place);
      if (!session || this.isExpired(session)) return task(undefined, save);
      const open = { key, session, game: this.gameOf(session) };
      if (!open.game.deadline) return task(open, save);
      const current = await this.#passDeadline(open, save);
      if (current !== open && key.kind === 'public') this.#deadlines.notePassed(key);
      return task(current, save);
    });
  }

  /** Like `withGame`, for ending or replacing a game. An expired one is given too, and a damaged one is set aside. */
  withGameToEnd<Result>(key: SessionKey, task: GameTask<Result>): Promise<Result> {
    return this.#withLock(key, async (place, save) => {
      const session = await this.#loadOrSetAside(place);
      const open = session && { key, session, game: this.gameOf(session) };
      return task(open && (await this.#passDeadline(open, save)), save);
    });
  }

  /** For /forget. Without their name in it, a game that others finish gives the player no new record. */
  removeName(key: SessionKey, player: string): Promise<void> {
    return this.#withLock(key, async (place, save) => {
      const session = await this.#loadOrSetAside(place);
      if (!session) return;
      const { [player]: name, ...names } = session.names;
      if (name !== undefined) await save({ ...session, names });
    });
  }

  /** The games whose boards should now show that time is up. */
  takeDue(): PublicKey[] {
    return this.#deadlines.takeDue(this.now());
  }

  /** Finds the games that were running before this process started. Only the timed ones are waited for. */
  async resume(owns: (server: string) => boolean, log: Log): Promise<void> {
    const { store } = this.dependencies;
    const isOurs = (key: ChannelKey): key is PublicKey => key.kind === 'public' && owns(key.server);
    for await (const page of store.keys(DEADLINES)) {
      for (const place of page) {
        const key = channelKeyOf(place);
        if (isOurs(key)) this.#deadlines.set(key, await store.readOrSetAside(place));
      }
    }
    this.#listChannels(isOurs).catch((error: unknown) =>
      log.warn({ error }, 'Could not list the running games, so all chat is checked against the store'),
    );
  }

  /** Ends the games that nobody has touched for too long, as if their players had walked away. */
  async endExpired(owns: (server: string) => boolean): Promise<void> {
    const { store } = this.dependencies;
    for await (const page of store.keys(CHANNEL_GAMES)) {
      const owned = page.filter((place) => owns(channelKeyOf(place).server));
      const expired = await store.select(owned, (session) => this.isExpired(session));
      while (expired.length > 0) {
        await Promise.all(
          expired.splice(0, EXPIRED_AT_ONCE).map((place) => this.#expire(channelKeyOf(place))),
        );
      }
    }
  }

  async #listChannels(isOurs: (key: ChannelKey) => boolean): Promise<void> {
    this.#isListed = false;
    for await (const page of this.dependencies.store.keys(CHANNEL_GAMES)) {
      for (const { channel } of page.map(channelKeyOf).filter(isOurs)) this.#channelsWithGames.add(channel);
    }
    this.#isListed = true;
  }

  /** A daily follows its player from server to server, so a queue in one process is not enough for it. */
  #withLock<Result>(
    key: SessionKey,
    task: (place: RecordKey<Session>, save: SaveGame) => Promise<Result>,
  ): Promise<Result> {
    const place = recordKeyOf(key);
    const run = (): Promise<Result> => task(place, (...change) => this.#save(key, place, ...change));
    return key.kind === 'daily'
      ? this.dependencies.locks.withUser(key.player, run)
      : this.#queues.run(place.key, run);
  }

  async #save(
    key: SessionKey,
    place: RecordKey<Session>,
    ...[session, consequences, ifUnsaved]: Parameters<SaveGame>
  ): Promise<void> {
    const { store, commit } = this.dependencies;
    const writes = [put(place, session)];
    const isPublic = key.kind === 'public';
    const at = session && this.gameOf(session).deadline?.of(session.state);
    const movesDeadline = isPublic && at !== this.#deadlines.of(key.channel);
    if (movesDeadline) writes.push(put(recordKey(DEADLINES, key.server, key.channel), at));
    // Before the write, because one that seems to fail may still land.
    if (isPublic && session) this.#channelsWithGames.add(key.channel);
    const saving = consequences?.events.length ? commit(consequences, writes) : store.commit(writes);
    await saving.catch(failedDuring('save', ifUnsaved));
    if (isPublic && !session) this.#channelsWithGames.delete(key.channel);
    if (movesDeadline) this.#deadlines.set(key, at);
  }

  #loadOrSetAside(place: RecordKey<Session>): Promise<Session | undefined> {
    return this.dependencies.store.readOrSetAside(place).catch(failedDuring('load'));
  }

  #load(place: RecordKey<Session>): Promise<Session | undefined> {
    return this.dependencies.store.read(place).catch(failedDuring('load'));
  }

  /** Moves a game on if its time is up. Otherwise it gives the same object. */
  async #passDeadline(open: OpenGame, save: SaveGame): Promise<OpenGame> {
    const { key, session: before, game } = open;
    const { deadline } = game;
    if (!deadline || key.kind === 'daily' || (deadline.of(before.state) ?? Infinity) > this.now())
      return open;
    const { state, events } = deadline.pass(before.state);
    const session = { ...before, state, step: before.step + 1, revision: before.revision + 1 };
    await save(session, { server: before.statsServer ?? key.server, events, names: before.names });
    return { key, session, game };
  }

  #expire(key: ChannelKey): Promise<void> {
    return this.#withLock(key, async (place, save) => {
      const session = await this.#load(place);
      if (session && !this.isExpired(session)) return;
      const events = session ? this.gameOf(session).abandon(session.state).events : [];
      await save(undefined, { server: session?.statsServer ?? key.server, events, names: {} });
    });
  }
}
