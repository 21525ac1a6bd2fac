import { type Code, DIGIT_VALUES, pack, toText, unpack } from './code.js';
import { obviousGuess, type Rated, rankGuesses, rate } from './estimate.js';

// Work is bounded by counts, never by the clock, so that advice is repeatable.
const MAX_SCORES = 2_000_000;
const MAX_CLIMB_RATINGS = 4000;
const MAX_STARTS = 400;

/** A good guess against these secrets, or undefined when there are none. */
export function chooseGuess(secrets: readonly Code[]): string | undefined {
  if (secrets.length === 0) return undefined;
  const { guess } = obviousGuess(secrets) ?? climbFromFits(secrets);
  return toText(guess);
}

/**
 * Climbs from the best guesses that could win to better ones, which need not fit the clues. A guess already
 * made splits nothing, so no climb can reach it.
 */
function climbFromFits(secrets: readonly Code[]): Rated {
  let ratingsLeft = Math.min(MAX_CLIMB_RATINGS, MAX_SCORES / secrets.length);
  const climb = (from: Rated): Rated => {
    if (ratingsLeft <= 0) return from;
    const steps = neighbours(from.guess).map((guess) => rate(guess, secrets));
    ratingsLeft -= steps.length;
    const best = steps.reduce(cheaper, from);
    return best === from ? from : climb(best);
  };
  return rankGuesses(secrets.slice(0, MAX_STARTS), secrets).map(climb).reduce(cheaper);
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
