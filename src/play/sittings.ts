import { z } from 'zod';
import type { Game } from '../game/game.js';
import { DAY } from '../game/time.js';
import { type Kind, type Slot, slot } from '../store/slot.js';
import type { Seat } from './seat.js';

export const GAME_LIFETIME = 7 * DAY;

const sittingSchema = z.object({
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
export type Sitting = z.infer<typeof sittingSchema>;

export interface SittingKinds {
  /** `game:<server>:<channel>`, with `:<player>` after it for a private game. */
  inChannel: Kind<Sitting>;
  /** `daily:<player>:<day>` */
  daily: Kind<Sitting>;
}

export function sittingKinds(games: Map<string, Game<unknown>>): SittingKinds {
  const schema = sittingSchema.refine(({ game, state }) => games.get(game)?.schema.safeParse(state).success);
  return {
    // The extra day lets the sweep see an expired game, and record it as abandoned, before keyv drops it.
    inChannel: { name: 'game', schema, ttl: GAME_LIFETIME + DAY, cached: 5000 },
    daily: { name: 'daily', schema, ttl: GAME_LIFETIME },
  };
}

export function slotOf(kinds: SittingKinds, seat: Seat): Slot<Sitting> {
  if (seat.kind === 'daily') return slot(kinds.daily, seat.player, seat.day);
  const inChannel = [seat.server, seat.channel];
  return slot(kinds.inChannel, ...(seat.kind === 'private' ? [...inChannel, seat.player] : inChannel));
}

export function seatOf(keyParts: string[]): Seat & { server: string } {
  const [server = '', channel = '', player] = keyParts;
  return player ? { kind: 'private', server, channel, player } : { kind: 'public', server, channel };
}
