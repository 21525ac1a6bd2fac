import { z } from 'zod';
import { DAY } from '../config/time.js';
import type { Game } from '../games/game.js';
import { type RecordKey, type RecordType, recordKey } from '../storage/record-type.js';

/** Where one game lives. */
export type SessionKey =
  | { kind: 'public'; server: string; channel: string }
  | { kind: 'private'; server: string; channel: string; player: string }
  | { kind: 'daily'; day: number; player: string };

/** What a board's controls carry: which game they belong to, and which of its questions. Never its state. */
export interface BoardRef {
  sessionKey: SessionKey;
  id: string;
  step: number;
}

/** Stands in for a server's id in direct messages. */
export const DIRECT = 'dm';

export const GAME_LIFETIME = 7 * DAY;

const sessionSchema = z.object({
  id: z.string(),
  game: z.string(),
  starter: z.string(),
  /** Goes up when the question changes, which makes older buttons stale. */
  step: z.int(),
  touchedAt: z.number(),
  /** The message that last showed the game. */
  board: z.string().optional(),
  state: z.unknown(),
});

/** A game in progress, as it is stored. */
export type Session = z.infer<typeof sessionSchema>;

export interface SessionTypes {
  /** `game:<server>:<channel>`, with `:<player>` after it for a private game. */
  inChannel: RecordType<Session>;
  /** `daily:<player>:<day>` */
  daily: RecordType<Session>;
}

export function sessionTypes(games: Map<string, Game<unknown>>): SessionTypes {
  const schema = sessionSchema.refine(({ game, state }) => games.get(game)?.schema.safeParse(state).success);
  return {
    // The extra day lets the sweep see an expired game, and record it as abandoned, before keyv drops it.
    inChannel: { name: 'game', schema, ttl: GAME_LIFETIME + DAY, cached: 5000 },
    daily: { name: 'daily', schema, ttl: GAME_LIFETIME },
  };
}

export function recordKeyOf(kinds: SessionTypes, sessionKey: SessionKey): RecordKey<Session> {
  if (sessionKey.kind === 'daily') return recordKey(kinds.daily, sessionKey.player, sessionKey.day);
  const inChannel = [sessionKey.server, sessionKey.channel];
  return recordKey(
    kinds.inChannel,
    ...(sessionKey.kind === 'private' ? [...inChannel, sessionKey.player] : inChannel),
  );
}

export function sessionKeyOf(keyParts: string[]): SessionKey & { server: string } {
  const [server = '', channel = '', player] = keyParts;
  return player ? { kind: 'private', server, channel, player } : { kind: 'public', server, channel };
}
