import { z } from 'zod';
import { type Message, t } from '../../i18n/message.js';

export const totalsSchema = z.object({ games: z.int(), guesses: z.int(), best: z.int() });
export type Totals = z.infer<typeof totalsSchema>;

export const NO_GAMES: Totals = { games: 0, guesses: 0, best: 0 };

export function withGame({ games, guesses, best }: Totals, taken: number): Totals {
  return { games: games + 1, guesses: guesses + taken, best: games ? Math.min(best, taken) : taken };
}

/** The original game's four figures. The mean is rounded here, because formatting would round 1.15 down. */
export function totalsMessages({ games, guesses, best }: Totals): Message[] {
  const mean = Math.round((guesses * 10) / games) / 10;
  return [
    t('bagels.total-games', { count: games }),
    t('bagels.total-guesses', { count: guesses }),
    ...(games ? [t('bagels.mean', { mean }), t('bagels.best', { count: best })] : []),
  ];
}
