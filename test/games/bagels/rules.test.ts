import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clueWords, possibleClues, score } from '../../../src/games/bagels/clue.js';
import { randomNumber } from '../../../src/games/bagels/number.js';
import { totalsMessages } from '../../../src/games/bagels/totals.js';
import { readClue } from '../../../src/games/bagels/typed-clue.js';
import { plainText } from '../../../src/i18n/translate.js';
import { NEWCOMER, withEvent } from '../../../src/stats/player-stats.js';

const pairs = fc.integer({ min: 1, max: 9 }).chain((length) => {
  const number = fc.string({ unit: fc.constantFrom(...'123456789'), minLength: length, maxLength: length });
  return fc.tuple(number, number);
});

describe('scoring', () => {
  it.each([
    ['7578', '5587', 'fermi pica pica'],
    ['542', '265', 'pica pica'],
    ['133', '122', 'fermi'],
    ['133', '113', 'fermi fermi'],
    ['133', '789', 'bagels'],
  ])('gives %s guessed as %s the clue "%s"', (secret, guess, words) => {
    expect(clueWords(score(secret, guess))).toBe(words);
  });

  it('counts each shared digit once, whichever number is the secret', () => {
    const times = (number, digit) => [...number].filter((other) => other === digit).length;
    fc.assert(
      fc.property(pairs, ([secret, guess]) => {
        const clue = score(secret, guess);
        const shared = [...'123456789'].reduce(
          (sum, digit) => sum + Math.min(times(secret, digit), times(guess, digit)),
          0,
        );
        expect(clue.fermi).toBe([...secret].filter((digit, place) => guess[place] === digit).length);
        expect(clue.fermi + clue.pica).toBe(shared);
        expect(score(guess, secret)).toEqual(clue);
        expect(possibleClues(secret.length)).toContainEqual(clue);
        expect(readClue(clueWords(clue))).toEqual(clue);
      }),
    );
  });

  it.each(['', 'fermi is a physicist', 'bagels fermi', 'picante', '3'])(
    'does not read "%s" as a clue',
    (text) => {
      expect(readClue(text)).toBeUndefined();
    },
  );
});

it('draws digits from 1 to 9', () => {
  expect([randomNumber(2, () => 0), randomNumber(2, (limit) => limit - 1)]).toEqual(['11', '99']);
});

it('rounds a mean half up', () => {
  const meanWords = (guesses, games) =>
    plainText(totalsMessages({ games, guesses, best: 1 })[2]).split(' = ')[1];
  expect([meanWords(23, 20), meanWords(9, 4), meanWords(10, 2), meanWords(10, 3)]).toEqual([
    '1.2',
    '2.3',
    '5.0',
    '3.3',
  ]);
});

it('never lets giving up improve a mean', () => {
  const guesses = fc.integer({ min: 1, max: 200 });
  const mean = ({
    lengths: {
      3: { ranked },
    },
  }) => ranked.guesses / ranked.games;
  fc.assert(
    fc.property(fc.array(guesses, { minLength: 1 }), guesses, (wins, spent) => {
      const game = { player: '1', digits: 3, ranked: true };
      const record = wins.reduce(
        (sum, taken) => withEvent(sum, { ...game, kind: 'solved', guesses: taken }),
        NEWCOMER,
      );
      expect(mean(withEvent(record, { ...game, kind: 'gaveUp', guesses: spent }))).toBeGreaterThanOrEqual(
        mean(record),
      );
    }),
  );
});
