import type { Attempt } from '../src/games/bagels/clue.js';
import { positionKey } from '../src/games/bagels/solver/book.js';
import { type Code, clueFromKey, everyCode, toText } from '../src/games/bagels/solver/code.js';
import { obviousGuess } from '../src/games/bagels/solver/estimate.js';
import { partsLeft, StrategySearch } from './solve-search.js';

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
