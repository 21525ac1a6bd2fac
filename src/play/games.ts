import { type DailyGame, dailyGame } from '../bagels/daily.js';
import { type BagelsGame, bagelsGame } from '../bagels/game.js';
import type { Ports } from '../bagels/ports.js';
import { ServerShelf, type ShelfParts } from '../library/server-shelf.js';
import { dailySecret } from '../records/daily-secret.js';
import type { Records } from '../records/records.js';
import { type TwentyGame, twentyGame } from '../twenty/game.js';
import { DIRECT } from './seat.js';

export interface Games {
  bagels: BagelsGame;
  daily: DailyGame;
  twenty: TwentyGame;
}

const NOT_IN_DIRECT = 'I only learn in servers, where everyone shares the trees.';

/** Gives each game what it needs from the outside world. */
export function createGames(parts: Ports & ShelfParts & { records: Records; token: string }): Games {
  return {
    bagels: bagelsGame(parts),
    daily: dailyGame({
      advise: parts.advise,
      secretOf: (day) => dailySecret(parts.store, parts.token, day),
      streakWith: (player, day) => parts.records.streakWith(player, day),
    }),
    twenty: twentyGame(
      (server) => new ServerShelf(parts, server, server === DIRECT ? NOT_IN_DIRECT : undefined),
    ),
  };
}
