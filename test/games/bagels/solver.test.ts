import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchStrategy } from '../../../scripts/solve-strategy.js';
import { type Attempt, possibleClues, sameClue, score } from '../../../src/games/bagels/clue.js';
import { advise } from '../../../src/games/bagels/solver/advise.js';
import book from '../../../src/games/bagels/solver/book.json' with { type: 'json' };
import { clueFromKey, clueKey, everyCode, fromText, toText } from '../../../src/games/bagels/solver/code.js';
import { findFits } from '../../../src/games/bagels/solver/fits.js';

const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const runs = (numRuns: number) => ({ seed: 2026, numRuns });

const allNumbers = (digits: number) => everyCode(0, digits).map(toText);
const truthful = (secret: string, guesses: string[]) =>
  guesses.map((guess) => ({ guess, clue: score(secret, guess) }));
const fitsAll = (secret: string, history: Attempt[]) =>
  history.every(({ guess, clue }) => sameClue(score(secret, guess), clue));
const attempt = (guess: string, fermi: number, pica: number) => ({ guess, clue: { fermi, pica } });

/** Drawing from few digits gives the repeats that scoring gets wrong most easily. */
const numbers = (digits: number) =>
  fc
    .constantFrom('123456789', '159', '56')
    .chain((pool) => fc.string({ unit: fc.constantFrom(...pool), minLength: digits, maxLength: digits }));

/** Plays every secret at once, asking for advice once in each position. */
function totalGuesses(digits: number, secrets: string[], history: Attempt[] = []): number {
  const { guess = '', fits } = advise(digits, history);
  expect(fits).toBe(secrets.length);
  const clues = secrets.map((secret) => score(secret, guess));
  let total = secrets.length;
  for (const clue of possibleClues(digits)) {
    const part = secrets.filter((secret, index) => secret !== guess && sameClue(clues[index] ?? clue, clue));
    if (part.length > 0) total += totalGuesses(digits, part, [...history, { guess, clue }]);
  }
  return total;
}

/** The guesses that the solver makes from this history until it wins. */
function finish(secret: string, history: Attempt[]): string[] {
  const { guess = '' } = advise(secret.length, history);
  expect(guess).toMatch(new RegExp(`^[1-9]{${secret.length}}$`));
  if (guess === secret) return [guess];
  expect(history.map((earlier) => earlier.guess)).not.toContain(guess);
  return [guess, ...finish(secret, [...history, ...truthful(secret, [guess])])];
}

test.each(LENGTHS)('packed %i-digit numbers score as the rules say', (digits) => {
  fc.assert(
    fc.property(numbers(digits), numbers(digits), (secret, guess) => {
      expect(toText(fromText(secret))).toBe(secret);
      expect(clueFromKey(clueKey(fromText(secret), fromText(guess)), digits)).toEqual(score(secret, guess));
    }),
    runs(300),
  );
});

describe('the stored strategies', () => {
  test.each([
    [1, 45],
    [2, 388],
    [3, 3596],
  ])('win every %i-digit game in the optimal total of %i guesses', (digits, total) => {
    expect(totalGuesses(digits, allNumbers(digits))).toBe(total);
  });

  test('beat the published mean over every 4-digit game', () => {
    expect(totalGuesses(4, allNumbers(4)) / 9 ** 4).toBeLessThan(5.31);
  });

  test('are what the search gives', () => {
    expect(searchStrategy(2, Infinity)).toEqual(book[2]);
  });
});

describe('counting the numbers that fit', () => {
  test.each([1, 2, 3, 4, 5])('agrees with brute force at %i digits, true clues or not', (digits) => {
    const all = allNumbers(digits);
    const anyAttempt = fc.record({ guess: numbers(digits), clue: fc.constantFrom(...possibleClues(digits)) });
    const guesses = fc.array(numbers(digits), { maxLength: 5 });
    fc.assert(
      fc.property(
        numbers(digits),
        guesses,
        fc.array(anyAttempt, { maxLength: 1 }),
        (secret, made, doubtful) => {
          const history = [...truthful(secret, made), ...doubtful];
          const expected = all.filter((number) => fitsAll(number, history));
          const { guess, fits } = advise(digits, history);
          expect(fits).toBe(expected.length);
          expect(guess === undefined).toBe(expected.length === 0);
          if (expected.length === 1) expect(guess).toBe(expected[0]);
        },
      ),
      runs(digits < 5 ? 60 : 12),
    );
  });

  test('is exact at nine digits', () => {
    expect(findFits(9, [attempt('111111111', 0, 0)], 1).count).toBe(8 ** 9);
    // The derangements of nine things.
    expect(findFits(9, [attempt('123456789', 0, 9)], 1).count).toBe(133_496);
  });

  test('is reported up to six digits', () => {
    expect(advise(6, []).fits).toBe(9 ** 6);
    expect(advise(6, [attempt('111111', 0, 0)]).fits).toBe(8 ** 6);
    expect(advise(7, []).fits).toBeUndefined();
    expect(advise(7, [attempt('1111111', 0, 0)]).fits).toBeUndefined();
  });

  test('samples evenly from the numbers that fit', () => {
    const history = [attempt('1111111', 0, 0)];
    const sample = findFits(7, history, 4000).sample.map(toText);
    expect(new Set(sample).size).toBe(4000);
    expect(sample.every((number) => fitsAll(number, history))).toBe(true);
    for (const digit of '23456789') {
      expect(sample.filter((number) => number.startsWith(digit)).length / 4000).toBeCloseTo(1 / 8, 1);
    }
  });
});

test.each([
  ['one guess with two clues', [attempt('123456789', 2, 3), attempt('123456789', 3, 2)]],
  ['more than nine digits', [attempt('111111111', 5, 0), attempt('222222222', 5, 0)]],
  ['a pica with nowhere to go', [attempt('123456789', 8, 1)]],
  ['digits that fit but cannot be placed', [attempt('111111111', 5, 0), attempt('111112222', 0, 9)]],
  ['a miss after a win', [attempt('987654321', 9, 0), attempt('111111111', 0, 0)]],
])('no nine-digit number fits %s', (_, history) => {
  expect(advise(9, history).guess).toBeUndefined();
});

describe.each(LENGTHS)('at %i digits', (digits) => {
  const secret = '836615927'.slice(0, digits);

  test('the solver wins from its own opening', () => {
    expect(finish(secret, []).length).toBeLessThanOrEqual(11);
  });

  test('it wins after odd guesses, and never repeats one', () => {
    fc.assert(
      fc.property(
        numbers(digits),
        fc.array(numbers(digits), { minLength: 1, maxLength: 6 }),
        (hidden, made) => {
          expect(finish(hidden, truthful(hidden, made)).length).toBeLessThanOrEqual(11);
        },
      ),
      runs(digits < 7 ? 10 : 2),
    );
  });

  test('hundreds of guesses give the secret, and one wrong clue among them is noticed', () => {
    const history = truthful(secret, fc.sample(numbers(digits), runs(300)));
    expect(advise(digits, history).guess).toBe(secret);
    expect(advise(digits, [...history, attempt('4'.repeat(digits), 1, 0)]).guess).toBeUndefined();
  });

  test('the same history gets the same advice', () => {
    const history = truthful(secret, ['7'.repeat(digits)]);
    expect(advise(digits, history)).toEqual(advise(digits, history));
  });
});
