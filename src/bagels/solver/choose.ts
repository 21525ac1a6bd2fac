import { type Code, DIGIT_VALUES, pack, unpack } from './code.js';
import { costOfGuess, likelyCost, perfectCost } from './estimate.js';

interface Rated {
  guess: Code;
  cost: number;
}

/** Work is bounded by counts, never by the clock, so that advice is repeatable. */
const MAX_SCORES = 1_500_000;
const MAX_RATINGS = 4000;

/**
 * Rates guesses that could win, then climbs from the best of them to better ones, which need not fit the
 * clues. A guess already made splits nothing, so no climb can reach it.
 */
export function chooseGuess(secrets: readonly Code[]): Code | undefined {
  const budget = Math.min(MAX_RATINGS, MAX_SCORES / secrets.length);
  let ratings = 0;
  const rate = (guess: Code): Rated => {
    ratings++;
    return { guess, cost: costOfGuess(guess, secrets, likelyCost) };
  };
  const climb = (from: Rated): Rated => {
    if (ratings >= budget) return from;
    const step = neighbours(from.guess).map(rate).reduce(cheaper, from);
    return step === from ? from : climb(step);
  };

  const starts = secrets
    .slice(0, budget / 3)
    .map(rate)
    .sort((one, other) => one.cost - other.cost);
  const [best] = starts;
  // A guess that cannot win costs at least one more than a perfect one.
  if (!best || best.cost <= perfectCost(secrets.length) + 1) return best?.guess;
  return starts.map(climb).reduce(cheaper).guess;
}

function cheaper(one: Rated, other: Rated): Rated {
  return other.cost < one.cost ? other : one;
}

/** The guesses that change one digit or swap two. */
function neighbours(guess: Code): Code[] {
  const digits = unpack(guess);
  const found: Code[] = [];
  for (const [place, digit] of digits.entries()) {
    for (const other of DIGIT_VALUES) {
      if (other !== digit) found.push(pack(digits.with(place, other)));
    }
    for (const [earlier, other] of digits.slice(0, place).entries()) {
      if (other !== digit) found.push(pack(digits.with(place, other).with(earlier, digit)));
    }
  }
  return found;
}
