import { type DailyGame, dailyGame } from '../games/bagels/daily.js';
import type { BagelsDependencies } from '../games/bagels/dependencies.js';
import { type BagelsGame, bagelsGame } from '../games/bagels/game.js';
import { type TwentyGame, twentyGame } from '../games/twenty/game.js';
import { dailySecret } from '../stats/daily-secret.js';
import type { StatsStore } from '../stats/stats-store.js';
import { ServerTreeSource, type TreeSourceDependencies } from '../trees/server-tree-source.js';
import { DIRECT } from './session.js';

export interface Games {
  bagels: BagelsGame;
  daily: DailyGame;
  twenty: TwentyGame;
}

const NOT_IN_DIRECT = 'I only learn in servers, where everyone shares the trees.';

/** Gives each game what it needs from the outside world. */
export function createGames(
  parts: BagelsDependencies & TreeSourceDependencies & { stats: StatsStore; token: string },
): Games {
  return {
    bagels: bagelsGame(parts),
    daily: dailyGame({
      advise: parts.advise,
      secretOf: (day) => dailySecret(parts.store, parts.token, day),
      streakWith: (player, day) => parts.stats.streakWith(player, day),
    }),
    twenty: twentyGame(
      (server) => new ServerTreeSource(parts, server, server === DIRECT ? NOT_IN_DIRECT : undefined),
    ),
  };
}
