import type { Attempt } from '../clue.js';
import stored from './book.json' with { type: 'json' };

/** The guess to play, by length and then by `positionKey`. `npm run solver:generate` writes it. */
export type Book = Record<number, Record<string, string>>;

const book: Book = stored;

/** `123:01 245:10` is 123 earning a pica, then 245 earning a fermi. */
export function positionKey(history: readonly Attempt[]): string {
  return history.map(({ guess, clue }) => `${guess}:${clue.fermi}${clue.pica}`).join(' ');
}

export function bookGuess(digits: number, history: readonly Attempt[]): string | undefined {
  return book[digits]?.[positionKey(history)];
}
