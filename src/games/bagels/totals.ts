import { z } from 'zod';

export const totalsSchema = z.object({ games: z.int(), guesses: z.int(), best: z.int() });
export type Totals = z.infer<typeof totalsSchema>;

export const NO_GAMES: Totals = { games: 0, guesses: 0, best: 0 };

export function withGame({ games, guesses, best }: Totals, taken: number): Totals {
  return { games: games + 1, guesses: guesses + taken, best: games ? Math.min(best, taken) : taken };
}

/** To one decimal, half up. `toFixed` alone would round 1.15 down. */
export function meanWords(guesses: number, games: number): string {
  return (Math.round((guesses * 10) / games) / 10).toFixed(1);
}

export function totalsWords({ games, guesses, best }: Totals): string[] {
  return [
    `total games = ${games}`,
    `total guesses = ${guesses}`,
    ...(games ? [`guesses/game = ${meanWords(guesses, games)}`, `best game = ${best}`] : []),
  ];
}
