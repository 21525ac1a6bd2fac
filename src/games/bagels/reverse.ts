import { z } from 'zod';
import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { readDigits, type Word } from '../typed-text.js';
import { type Attempt, type Clue, clueWords, possibleClues, sameClue } from './clue.js';
import type { BagelsMove } from './moves.js';
import { legalNumber } from './number.js';
import type { Adviser } from './solver/advise.js';
import { readClue } from './typed-clue.js';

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

export function isCracked({ attempts, digits }: Reverse): boolean {
  return attempts.at(-1)?.clue.fermi === digits;
}

export async function nextGuess(digits: number, attempts: Attempt[], advise: Adviser): Promise<Reverse> {
  const round = { digits, attempts };
  return isCracked(round) ? round : { ...round, guess: (await advise(digits, attempts)).guess };
}

export function parseReverseText(
  { digits, guess }: Reverse,
  text: string,
  language: string,
  word?: Word,
): BagelsMove | undefined {
  if (word === 'back' || word === 'stop') return { kind: word };
  if (!guess) return readDigits(text)?.length === digits ? { kind: 'reveal', text } : undefined;
  const clue = word === 'correct' ? { fermi: digits, pica: 0 } : readClue(text, language);
  return clue && { kind: 'clue', text: clueWords(clue) };
}

function legalClue(text: string, digits: number): Clue {
  const clue = readClue(text);
  if (clue && possibleClues(digits).some((possible) => sameClue(possible, clue))) return clue;
  const isShortEnough = clue && clue.fermi + clue.pica <= digits;
  throw new UserError(isShortEnough ? t('reverse.lone-pica') : t('reverse.long-clue', { count: digits }));
}

/** Undefined when the move changes nothing. */
export async function playReverse(
  round: Reverse,
  move: BagelsMove,
  advise: Adviser,
): Promise<Reverse | undefined> {
  const { digits, attempts, guess } = round;
  const last = attempts.at(-1);
  if (move.kind === 'back' && last) return { digits, attempts: attempts.slice(0, -1), guess: last.guess };
  if (move.kind === 'clue' && guess) {
    return nextGuess(digits, [...attempts, { guess, clue: legalClue(move.text, digits) }], advise);
  }
  return move.kind === 'reveal' ? { ...round, revealed: legalNumber(move.text, digits) } : undefined;
}
