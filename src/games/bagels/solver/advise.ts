import type { Attempt } from '../clue.js';
import { bookGuess } from './book.js';
import { chooseGuess } from './choose.js';
import { DIGIT_VALUES } from './code.js';
import { findFits } from './fits.js';

export interface Advice {
  /** Undefined exactly when no number fits the clues. */
  guess: string | undefined;
  /** How many numbers fit the clues; undefined above six digits. */
  fits: number | undefined;
}

/** `advise`, wherever it runs. Each `server` takes its turn at the solver. */
export type Adviser = (digits: number, history: readonly Attempt[], server?: string) => Promise<Advice>;

const MAX_COUNTED_DIGITS = 6;
const SAMPLE_SIZE = 1500;

/** The next guess after any history of legal guesses. The same history always gets the same advice. */
export function advise(digits: number, history: readonly Attempt[]): Advice {
  const { guess, fits } = history.length === 0 ? opening(digits) : nextMove(digits, history);
  return { guess, fits: digits <= MAX_COUNTED_DIGITS ? fits : undefined };
}

function opening(digits: number): Advice {
  return { guess: bookGuess(digits, []), fits: DIGIT_VALUES.length ** digits };
}

function nextMove(digits: number, history: readonly Attempt[]): Advice {
  const { count, sample } = findFits(digits, history, SAMPLE_SIZE);
  return { guess: bookGuess(digits, history) ?? chooseGuess(sample), fits: count };
}
