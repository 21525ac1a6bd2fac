import type { Clock } from '../src/config/time.js';
import { type DailyGame, dailyGame } from '../src/games/bagels/daily.js';
import type { Adviser } from '../src/games/bagels/solver/advise.js';
import { dailySecret } from '../src/stats/daily-secret.js';
import { StatsStore } from '../src/stats/stats-store.js';
import type { Store } from '../src/storage/store.js';

export function createStats(
  { store, now, advise }: { store: Store; now: Clock; advise: Adviser },
  token: string,
): { stats: StatsStore; daily: DailyGame } {
  const stats = new StatsStore(store);
  const daily = dailyGame({
    advise,
    now,
    secretOf: (day) => dailySecret(store, token, day),
    streakWith: (player, day) => stats.streakWith(player, day),
  });
  return { stats, daily };
}
