import { setTimeout as sleep } from 'node:timers/promises';
import { type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../config/log.js';
import { type Clock, MINUTE, SECOND } from '../config/time.js';
import type { GameRunner } from '../sessions/game-runner.js';
import type { Board } from '../sessions/results.js';
import type { PublicKey } from '../sessions/session.js';
import { boardOptions, draw } from './draw.js';
import { MessageDeleter } from './message-deleter.js';

/** Discord allows about five edits of a message in five seconds. */
const BETWEEN_EDITS = SECOND;
/** A little under the 15 minutes that Discord gives. */
const TOKEN_LIFETIME = 14.5 * MINUTE;

export interface LiveBoardsDependencies {
  rest: REST;
  applicationId: string;
  runner: GameRunner;
  now: Clock;
  log: Log;
}

export interface NewBoard {
  message: string;
  mayPost: boolean;
  /** Of the interaction that showed it. */
  token?: string;
  /** The board before it, when that is newer than the session knows. */
  previous?: string;
}

/** Keeps one board in each channel, and keeps it current. None of this work holds up a move's answer. */
export class LiveBoards {
  readonly #deleter: MessageDeleter;
  /** For each channel whose board is being redrawn, whether it has changed again since. */
  readonly #isStale = new Map<string, boolean>();
  readonly #lastEdits = new LRUCache<string, { at: number; body: string }>({
    max: 2000,
    ttl: TOKEN_LIFETIME,
  });

  constructor(private readonly dependencies: LiveBoardsDependencies) {
    this.#deleter = new MessageDeleter(dependencies.rest, dependencies.log);
  }

  /** Notes the message that now shows a game, and deletes the one that did. */
  async replace({ ref, session }: Board, { message, mayPost, token, previous }: NewBoard): Promise<void> {
    const { runner, log } = this.dependencies;
    if (ref.key.kind !== 'public') return;
    this.#lastEdits.delete(ref.key.channel);
    // The board is already on screen, so a failure here only costs a link to it.
    const noted = await runner
      .noteBoard(ref, message, token)
      .catch((error: unknown) => void log.warn({ error }, 'Could not note a board'));
    const old = noted ?? previous ?? session.board;
    if (old && old !== message && mayPost) await this.#deleter.delete(ref.key.channel, old);
  }

  /** Redraws a game's board after a change that was made somewhere else. Changes close together share one edit. */
  async refresh(key: PublicKey, hearsTyping: boolean = false): Promise<void> {
    const { channel } = key;
    const isUnderWay = this.#isStale.has(channel);
    this.#isStale.set(channel, true);
    if (isUnderWay) return;
    while (this.#isStale.get(channel)) {
      const wait = (this.#lastEdits.get(channel)?.at ?? -Infinity) + BETWEEN_EDITS - performance.now();
      if (wait > 0) await sleep(wait);
      this.#isStale.set(channel, false);
      await this.#edit(key, hearsTyping).catch((error: unknown) =>
        this.dependencies.log.warn({ error, channel }, 'Could not update a board'),
      );
    }
    this.#isStale.delete(channel);
  }

  async #edit(key: PublicKey, hearsTyping: boolean): Promise<void> {
    const { rest, applicationId, runner, now } = this.dependencies;
    const board = await runner.show(key);
    if (!board?.session.board) return;
    const { board: message, boardToken, language } = board.session;
    const body = draw(board.view, { ...boardOptions(board, hearsTyping), language });
    const edit = { at: performance.now(), body: JSON.stringify(body) };
    if (edit.body === this.#lastEdits.get(key.channel)?.body) return;
    this.#lastEdits.set(key.channel, edit);
    if (boardToken && now() - boardToken.at < TOKEN_LIFETIME) {
      await rest.patch(Routes.webhookMessage(applicationId, boardToken.token, message), {
        body,
        auth: false,
      });
    } else {
      await rest.patch(Routes.channelMessage(key.channel, message), { body });
    }
  }
}
