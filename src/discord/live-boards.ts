import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../config/log.js';
import { type Clock, MINUTE, SECOND } from '../config/time.js';
import type { GameRunner } from '../sessions/game-runner.js';
import type { Board } from '../sessions/results.js';
import type { BoardMessage, PublicKey } from '../sessions/session.js';
import { boardOptions, draw } from './draw.js';
import { MessageDeleter } from './message-deleter.js';
import { isRefusal } from './rest.js';

/** Discord allows about five edits of a message in five seconds. */
const BETWEEN_EDITS = SECOND;
/** A little under the 15 minutes that Discord gives. */
const TOKEN_LIFETIME = 14.5 * MINUTE;

export interface LiveBoardsDependencies {
  rest: REST;
  webhookRest: REST;
  applicationId: string;
  runner: GameRunner;
  now: Clock;
  log: Log;
}

export interface NewBoard {
  message: string;
  mayPost: boolean;
  hearsTyping: boolean;
  /** The token of the interaction that showed it. */
  token?: string;
  isFollowUp?: boolean;
  /** The message that showed the game before, if the session does not know of it yet. */
  previous?: string;
  /** Whether a later board is already on its way. */
  isFollowed?(): boolean;
}

/** Whether one message was sent before another, going by their ids. */
export function isOlder(message: string, than: string | undefined): boolean {
  return than !== undefined && BigInt(message) < BigInt(than);
}

/** Keeps one board in each channel, and keeps it current. None of this work holds up a move's answer. */
export class LiveBoards {
  readonly #deleter: MessageDeleter;
  /** For each channel whose board is being redrawn, whether it has changed again since. */
  readonly #isStale = new Map<string, boolean>();
  readonly #lastEdits = new LRUCache<string, { at: number; body?: string }>({ max: 2000 });
  /** Messages that Discord would not edit. Asking again and again gets a bot banned. */
  readonly #refused = new LRUCache<string, true>({ max: 2000 });
  /** The last boards of games that have just ended, by session id. */
  readonly #endings = new LRUCache<string, Board>({ max: 200, ttl: MINUTE, ttlAutopurge: true });

  constructor(private readonly dependencies: LiveBoardsDependencies) {
    this.#deleter = new MessageDeleter(dependencies.rest, dependencies.log);
  }

  /** Call before a press or a command shows a public game's board. */
  noteShown(key: PublicKey, board: Board): void {
    this.#lastEdits.delete(key.channel);
    if (board.isLast) this.#endings.set(board.ref.id, board);
  }

  /** Notes the message that now shows a game, deletes the one that did, and adds any move made meanwhile. */
  async replace(board: Board, shown: NewBoard): Promise<void> {
    const { ref, session, audience } = board;
    if (ref.key.kind !== 'public') return;
    const { runner, now, log } = this.dependencies;
    const { message, mayPost, token, isFollowUp, previous = session.board } = shown;
    this.#lastEdits.delete(ref.key.channel);
    this.#refused.delete(message);
    const boardToken = token && audience ? { token, at: now(), mayPost, isFollowUp } : undefined;
    const target = { board: message, boardToken };
    const isOvertaken = (live: string | undefined): boolean => mayPost && isOlder(message, live);
    const latest = await runner
      .noteBoard(ref, (stored) => (isOvertaken(stored.board) ? undefined : target))
      // The board is already on screen, so a failure here only costs a link to it.
      .catch((error: unknown) => void log.warn({ error }, 'Could not note a board'));
    const other = latest?.board ?? previous;
    const spare = isOvertaken(other) ? message : other;
    const isBehind = !board.isLast && latest?.revision !== session.revision;
    await Promise.all([
      mayPost && spare && other !== message && this.#deleter.delete(ref.key.channel, spare),
      isBehind &&
        (mayPost || audience) &&
        this.#catchUp(ref.key, ref.id, shown, target, latest === undefined),
    ]);
  }

  /** Redraws a game's board after a change that was made somewhere else. Changes close together share one edit. */
  async refresh(key: PublicKey, hearsTyping: boolean = false): Promise<void> {
    const { runner, log } = this.dependencies;
    const { channel } = key;
    const isUnderWay = this.#isStale.has(channel);
    this.#isStale.set(channel, true);
    if (isUnderWay) return;
    while (this.#isStale.get(channel)) {
      const wait = (this.#lastEdits.get(channel)?.at ?? -Infinity) + BETWEEN_EDITS - performance.now();
      if (wait > 0) await sleep(wait);
      this.#isStale.set(channel, false);
      const board = await runner
        .show(key)
        .catch((error: unknown) => void log.warn({ error, channel }, 'Could not load a board'));
      if (board) await this.edit(key, board.session, board, hearsTyping);
    }
    this.#isStale.delete(channel);
  }

  /** Makes a message show a board. It asks Discord nothing that is sure to be refused. */
  async edit(
    { channel }: PublicKey,
    target: BoardMessage,
    board: Board,
    hearsTyping: boolean,
  ): Promise<void> {
    const { rest, webhookRest, applicationId, now, log } = this.dependencies;
    const { board: message, boardToken } = target;
    const { language } = board.session;
    const isTokenGood = boardToken && now() - boardToken.at < TOKEN_LIFETIME;
    if (!message || this.#refused.has(message) || (!isTokenGood && boardToken?.mayPost === false)) return;
    const body = draw(board.view, { ...boardOptions(board, hearsTyping), language });
    const drawn = message + JSON.stringify(body);
    if (drawn === this.#lastEdits.get(channel)?.body) return;
    const edit: { at: number; body?: string } = { at: performance.now() };
    this.#lastEdits.set(channel, edit);
    try {
      await (isTokenGood
        ? webhookRest.patch(
            Routes.webhookMessage(
              applicationId,
              boardToken.token,
              boardToken.isFollowUp ? message : '@original',
            ),
            { body, auth: false },
          )
        : rest.patch(Routes.channelMessage(channel, message), { body }));
      edit.body = drawn;
    } catch (error) {
      if (isRefusal(error) && error.status !== 400) this.#refused.set(message, true);
      log.warn({ error, channel }, 'Could not update a board');
    }
  }

  /** Redraws a new message whose board was out of date by the time that it arrived. */
  async #catchUp(
    key: PublicKey,
    id: string,
    shown: NewBoard,
    target: BoardMessage,
    isOver: boolean,
  ): Promise<void> {
    // Lets the move that overtook it reach the poster, or `noteShown`.
    await setImmediate();
    if (shown.isFollowed?.()) return;
    if (!isOver) return this.refresh(key, shown.hearsTyping);
    const ending = this.#endings.get(id);
    if (ending) await this.edit(key, target, ending, false);
  }
}
