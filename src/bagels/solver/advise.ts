import type { Attempt } from '../clue.js';
import { chooseGuess } from './choose.js';
import { toText } from './code.js';
import { findFits } from './fits.js';

export interface Advice {
  /** Undefined exactly when no number fits the clues. */
  guess: string | undefined;
  /** How many numbers fit the clues; undefined above six digits. */
  fits: number | undefined;
}

const MAX_COUNTED_DIGITS = 6;
const SAMPLE_SIZE = 1500;

/** The next guess after any history of legal guesses. The same history always gets the same advice. */
export function advise(digits: number, history: readonly Attempt[]): Advice {
  const { count, sample } = findFits(digits, history, SAMPLE_SIZE);
  const guess = chooseGuess(sample);
  return { guess: guess && toText(guess), fits: digits <= MAX_COUNTED_DIGITS ? count : undefined };
}

/** Whether `advise` is so quick here that a worker thread would only add delay. */
export function isInstant(digits: number, history: readonly Attempt[]): boolean {
  return digits === 1 && history.length === 0;
}
