import { z } from 'zod';
import { counted } from '../../i18n/text.js';
import { UserError } from '../../i18n/user-error.js';
import type { Move, Outcome } from '../game.js';
import { bare, readDigits, readWord } from '../typed-text.js';
import { type Attempt, type Clue, clueWords, possibleClues, sameClue } from './clue.js';
import type { Adviser } from './dependencies.js';
import { legalNumber } from './number.js';

/** A round in which the bot does the guessing. */
export const reverseSchema = z.object({
  digits: z.int().min(1).max(9),
  attempts: z.array(z.object({ guess: z.string(), clue: z.object({ fermi: z.int(), pica: z.int() }) })),
  /** Left out when the round is over, or when no number fits the clues. */
  guess: z.string().optional(),
  /** The player's number, once they have told it. */
  revealed: z.string().optional(),
});

export type Reverse = z.infer<typeof reverseSchema>;

const CLUE_WORD = /(\d)? ?(fermi|pic[ao])s? ?/g;

export function isCracked({ attempts, digits }: Reverse): boolean {
  return attempts.at(-1)?.clue.fermi === digits;
}

export async function nextGuess(digits: number, attempts: Attempt[], advise: Adviser): Promise<Reverse> {
  const round = { digits, attempts };
  return isCracked(round) ? round : { ...round, guess: (await advise(digits, attempts)).guess };
}

/** Reads `fermi pica`, `pica, fermi`, `2 fermi 1 pica` or `bagels`. */
export function readClue(text: string): Clue | undefined {
  const words = bare(text);
  const clue = { fermi: 0, pica: 0 };
  if (words === 'bagels' || words === 'bagel') return clue;
  if (!words || words.replace(CLUE_WORD, '')) return undefined;
  for (const [, times = 1, word] of words.matchAll(CLUE_WORD)) {
    clue[word === 'fermi' ? 'fermi' : 'pica'] += Number(times);
  }
  return clue;
}

export function readReverse({ digits, guess }: Reverse, text: string): Move | undefined {
  const word = readWord(text);
  if (word === 'back' || word === 'stop') return { action: word };
  if (!guess) return readDigits(text)?.length === digits ? { action: 'reveal', values: [text] } : undefined;
  const clue = bare(text) === 'correct' ? { fermi: digits, pica: 0 } : readClue(text);
  return clue && { action: 'clue', values: [clueWords(clue)] };
}

function legalClue(text: string, digits: number): Clue {
  const clue = readClue(text);
  if (clue && possibleClues(digits).some((possible) => sameClue(possible, clue))) return clue;
  throw new UserError(
    clue && clue.fermi + clue.pica <= digits
      ? 'That clue cannot happen: with every other digit in its place, the last has nowhere else to go.'
      : `That clue cannot happen: the number has only ${counted(digits, 'digit')}.`,
  );
}

export async function playReverse(round: Reverse, move: Move, advise: Adviser): Promise<Outcome<Reverse>> {
  const { digits, attempts, guess } = round;
  const value = move.values?.at(-1) ?? '';
  const last = attempts.at(-1);
  if (move.action === 'back' && last) {
    return { state: { digits, attempts: attempts.slice(0, -1), guess: last.guess } };
  }
  if (move.action === 'clue' && guess) {
    return {
      state: await nextGuess(digits, [...attempts, { guess, clue: legalClue(value, digits) }], advise),
    };
  }
  if (move.action === 'tell') {
    const fields = [{ label: 'What was your number?', maxLength: 30 }];
    return { form: { action: 'reveal', title: 'Bagels', fields } };
  }
  return move.action === 'reveal' ? { state: { ...round, revealed: legalNumber(value, digits) } } : {};
}
