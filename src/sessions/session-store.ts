import { type Clock, MINUTE } from '../config/time.js';
import type { GameEvent } from '../games/events.js';
import type { AnyGame } from '../games/game.js';
import type { Message } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import { DamagedRecord } from '../storage/envelope.js';
import type { Locks } from '../storage/locks.js';
import { Queues } from '../storage/queues.js';
import { put, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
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

/** What a move caused, and for whom. */
export interface Consequences {
  server: string;
  events: GameEvent[];
  /** Of the players who took part, by id. Empty when a game ends with nobody there. */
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
    /** What to say instead, when part of the move has lasted. */
    readonly explanation?: Message,
  ) {
    super(`Could not ${during} a game`, { cause });
  }
}

/** For `catch`. */
export function failedDuring(during: 'load' | 'save', explanation?: Message): (error: unknown) => never {
  return (error) => {
    const isExplained = error instanceof UserError || error instanceof DamagedRecord;
    throw isExplained ? error : new SessionFailure(error, during, explanation);
  };
}

/** Keeps games in the store, and lets one task at a time at each. */
export class SessionStore {
  readonly #queues = new Queues();
  /** The channels with a public game. Chat anywhere else costs nothing. */
  readonly #busyChannels = new Set<string>();
  /** By channel. `checkAt` is later than `at` once passing it has been tried. */
  readonly #deadlines = new Map<string, { key: PublicKey; at: number; checkAt: number }>();

  constructor(private readonly dependencies: SessionStoreDependencies) {}

  gameOf({ game }: Pick<Session, 'game'>): AnyGame {
    return this.dependencies.games[game];
  }

  hasGame(channel: string): boolean {
    return this.#busyChannels.has(channel);
  }

  isExpired({ touchedAt }: Session): boolean {
    return this.dependencies.now() - touchedAt > GAME_LIFETIME;
  }

  /** A daily follows its player from server to server, so a queue in one process is not enough for it. */
  exclusively<Result>(key: SessionKey, task: () => Promise<Result>): Promise<Result> {
    return key.kind === 'daily'
      ? this.dependencies.locks.withUser(key.player, task)
      : this.#queues.run(recordKeyOf(key).key, task);
  }

  load(key: SessionKey): Promise<Session | undefined> {
    return this.dependencies.store.read(recordKeyOf(key)).catch(failedDuring('load'));
  }

  /** For work that must go on when the game is damaged. */
  loadOrSetAside(key: SessionKey): Promise<Session | undefined> {
    return this.dependencies.store.readOrSetAside(recordKeyOf(key)).catch(failedDuring('load'));
  }

  /** Undefined ends the game. Call only from within `exclusively`. */
  async save(
    key: SessionKey,
    session: Session | undefined,
    consequences?: Consequences,
    ifUnsaved?: Message,
  ): Promise<void> {
    const { store, commit } = this.dependencies;
    const writes = [put(recordKeyOf(key), session)];
    const isPublic = key.kind === 'public';
    const at = session && this.gameOf(session).deadline?.of(session.state);
    const movesDeadline = isPublic && at !== this.#deadlines.get(key.channel)?.at;
    if (movesDeadline) writes.push(put(recordKey(DEADLINES, key.server, key.channel), at));
    // Before the write, because one that seems to fail may still land.
    if (isPublic && session) this.#busyChannels.add(key.channel);
    const saving = consequences?.events.length ? commit(consequences, writes) : store.commit(writes);
    await saving.catch(failedDuring('save', ifUnsaved));
    if (isPublic && !session) this.#busyChannels.delete(key.channel);
    if (movesDeadline) this.#setDeadline(key, at);
  }

  /** The games whose time is up. One that is still here a minute later is given again. */
  takeDue(): PublicKey[] {
    const now = this.dependencies.now();
    const due = [...this.#deadlines.values()].filter(({ checkAt }) => checkAt <= now);
    for (const deadline of due) deadline.checkAt = now + MINUTE;
    return due.map(({ key }) => key);
  }

  /** Finds the games that were running before this process started. */
  async resume(owns: (server: string) => boolean): Promise<void> {
    const { store } = this.dependencies;
    const isOurs = (key: ChannelKey): key is PublicKey => key.kind === 'public' && owns(key.server);
    for await (const page of store.keys(CHANNEL_GAMES)) {
      for (const { channel } of page.map(channelKeyOf).filter(isOurs)) this.#busyChannels.add(channel);
    }
    for await (const page of store.keys(DEADLINES)) {
      for (const place of page) {
        const key = channelKeyOf(place);
        if (isOurs(key)) this.#setDeadline(key, await store.readOrSetAside(place));
      }
    }
  }

  /** Ends the games that nobody has touched for too long, as if their players had walked away. */
  async endExpired(owns: (server: string) => boolean): Promise<void> {
    const { store } = this.dependencies;
    for await (const page of store.keys(CHANNEL_GAMES)) {
      const owned = page.filter((place) => owns(channelKeyOf(place).server));
      const expired = await store.select(owned, (session) => this.isExpired(session));
      await Promise.all(expired.map((place) => this.#expire(channelKeyOf(place))));
    }
  }

  #setDeadline(key: PublicKey, at: number | undefined): void {
    if (at === undefined) this.#deadlines.delete(key.channel);
    else this.#deadlines.set(key.channel, { key, at, checkAt: at });
  }

  #expire(key: ChannelKey): Promise<void> {
    return this.exclusively(key, async () => {
      const session = await this.load(key);
      if (session && !this.isExpired(session)) return;
      const events = session ? this.gameOf(session).abandon(session.state).events : [];
      await this.save(key, undefined, { server: session?.statsServer ?? key.server, events, names: {} });
    });
  }
}
