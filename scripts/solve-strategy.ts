import type { Attempt } from '../src/bagels/clue.js';
import { positionKey } from '../src/bagels/solver/book.js';
import { type Code, clueFromKey, everyCode, fromText, toText } from '../src/bagels/solver/code.js';
import { obviousGuess, rankGuesses } from '../src/bagels/solver/estimate.js';
import { findFits } from '../src/bagels/solver/fits.js';
import { partsLeft, StrategySearch } from './solve-search.js';

const OPENING_SAMPLE_SIZE = 600_000;

/** A whole strategy as book entries, without the obvious guesses, which the solver finds as it plays. */
export function searchStrategy(digits: number, width: number): Record<string, string> {
  const search = new StrategySearch(digits, width);
  const entries: Record<string, string> = {};
  const record = (secrets: readonly Code[], history: readonly Attempt[]): void => {
    if (obviousGuess(secrets)) return;
    const { guess } = search.solve(secrets);
    if (!guess) throw new Error(`The search found no guess after "${positionKey(history)}"`);
    entries[positionKey(history)] = toText(guess);
    for (const [key, part] of partsLeft(guess, secrets)) {
      record(part, [...history, { guess: toText(guess), clue: clueFromKey(key, digits) }]);
    }
  };
  record(everyCode(0, digits), []);
  return entries;
}

/** A book of one entry: the first guess that splits the secrets best. */
export function searchOpening(digits: number): Record<string, string> {
  const { sample } = findFits(digits, [], OPENING_SAMPLE_SIZE);
  const [best] = rankGuesses(openings(digits).map(fromText), sample);
  return best ? { [positionKey([])]: toText(best.guess) } : {};
}

/** Only the pattern of repeats matters in a first guess: 111, 112 and 123 stand for all three-digit ones. */
function openings(places: number, digit = 1, longestRun = places): string[] {
  if (places === 0) return [''];
  const runs = Array.from({ length: Math.min(places, longestRun) }, (_, index) => index + 1);
  return runs.flatMap((run) =>
    openings(places - run, digit + 1, run).map((rest) => String(digit).repeat(run) + rest),
  );
}
