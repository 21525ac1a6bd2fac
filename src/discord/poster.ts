import { type APIMessage, DiscordAPIError, type REST, Routes, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../config/time.js';
import { headed, type Line } from '../games/view.js';
import type { Board } from '../sessions/game-runner.js';
import { drawBoard, pinBoard } from './boards.js';
import type { Services } from './command.js';
import { draw } from './draw.js';

const MAX_REMARKS = 3;

export interface Post {
  remarks: Line[];
  board?: Board;
}

/**
 * Answers typed moves. While one message is on its way to a channel, later answers merge into
 * the next, so fast typing costs fewer requests instead of a growing backlog.
 */
export class Poster {
  readonly #waiting = new Map<string, Post>();
  readonly #refused = new LRUCache<string, true>({ max: 10_000, ttl: 5 * MINUTE });

  constructor(
    private readonly rest: REST,
    private readonly services: Services,
  ) {}

  wasRefused(channel: string): boolean {
    return this.#refused.has(channel);
  }

  /** For when there is news that posting is allowed again. */
  forgive(channel: string): void {
    this.#refused.delete(channel);
  }

  async post(channel: string, { remarks, board }: Post, hearsTyping: boolean): Promise<void> {
    const earlier = this.#waiting.get(channel);
    let next: Post | undefined = {
      remarks: [...(earlier?.remarks ?? []), ...remarks].slice(-MAX_REMARKS),
      board: board ?? earlier?.board,
    };
    if (earlier) return void this.#waiting.set(channel, next);
    while (next && (next.board || next.remarks.length > 0) && !this.wasRefused(channel)) {
      this.#waiting.set(channel, { remarks: [] });
      await this.#send(channel, next, hearsTyping);
      next = this.#waiting.get(channel);
    }
    this.#waiting.delete(channel);
  }

  async #send(channel: string, { remarks, board }: Post, hearsTyping: boolean): Promise<void> {
    const view = headed(board?.view ?? { lines: [] }, ...remarks);
    const drawing = board ? drawBoard({ ...board, view }, hearsTyping) : draw(view);
    // The nonce lets Discord drop the copy that a retry after a 5xx would make.
    const body = { ...drawing, nonce: String(SnowflakeUtil.generate()), enforce_nonce: true };
    try {
      const message = (await this.rest.post(Routes.channelMessages(channel), { body })) as APIMessage;
      if (board) await pinBoard(this.services, board, message.id);
    } catch (error) {
      if (error instanceof DiscordAPIError) this.#refused.set(channel, true);
      this.services.log.warn({ error, channel }, 'Could not post a board. Its buttons still work');
    }
  }
}
