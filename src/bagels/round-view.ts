import { pageButtons, pageOf } from '../game/paging.js';
import { type Button, big, type Control, type Line, line, small, type View } from '../game/view.js';
import { type Attempt, type Clue, clueWords, score } from './clue.js';
import { DIGITS } from './number.js';
import { type Round, soloistOf, winnerOf } from './round.js';
import { fitCount, guessCount, LEGEND, YOUR_GUESS } from './words.js';

const DRAFTS_SHOWN = 3;
const GUESSES_PER_PAGE = 20;
// The longest clues already fill a phone's width.
const MAX_DIGITS_WITH_PEGS = 4;

export const DIGIT_ROWS: Button[][] = [0, 3, 6].map((first) =>
  DIGITS.slice(first, first + 3).map((digit) => ({ action: digit, label: digit })),
);

/** Shapes differ as well as colours. */
export function pegs({ fermi, pica }: Clue, digits: number): string {
  return '🟩'.repeat(fermi) + '🟡'.repeat(pica) + '➖'.repeat(digits - fermi - pica);
}

export function attemptLine({ guess, clue }: Attempt, by?: string): Line {
  const marks = guess.length <= MAX_DIGITS_WITH_PEGS ? `${pegs(clue, guess.length)} ` : '';
  return line(marks, { code: guess }, ` ${clueWords(clue)}`, ...(by ? [' · ', { user: by }] : []));
}

/** As many as fit one message even when every clue is at its longest. */
function guessesShown(digits: number, isShared: boolean): number {
  return Math.min(30, Math.floor(1400 / (7 * digits + 12 + (isShared ? 26 : 0))));
}

function hiddenGuesses(round: Round): number {
  return Math.max(0, round.guesses.length - guessesShown(round.secret.length, !soloistOf(round)));
}

export function historyLines(round: Round): Line[] {
  const hidden = hiddenGuesses(round);
  const isShared = !soloistOf(round);
  const rows = round.guesses
    .slice(hidden)
    .map(({ number, by }) =>
      attemptLine({ guess: number, clue: score(round.secret, number) }, isShared ? by : undefined),
    );
  return hidden > 0 ? [small(`… ${guessCount(hidden)} before these`), ...rows] : rows;
}

export function resultWords(round: Round): string {
  if (round.gaveUp) return `The number was ${round.secret}.`;
  return `You got it right in ${guessCount(round.guesses.length)}`;
}

export function hintWords({ guess, fits }: NonNullable<Round['hint']>): string {
  return `Hint: try ${guess}.${fits === undefined ? '' : ` ${fitCount(fits)}.`}`;
}

export function resultLines(round: Round): Line[] {
  return [...historyLines(round), big(winnerOf(round) ? '🎉 ' : '', resultWords(round))];
}

function draftLines({ drafts, secret }: Round): Line[] {
  const slots = (number: string): string => [...number.padEnd(secret.length, '_')].join(' ');
  if (drafts.length === 0) return [line({ strong: YOUR_GUESS }, ' ', { code: slots('') })];
  return drafts
    .slice(-DRAFTS_SHOWN)
    .map(({ by, number }) => line({ strong: YOUR_GUESS }, ' ', { code: slots(number) }, ' ', { user: by }));
}

function keypad(round: Round, offerHint: boolean): Control[] {
  const actions: Button[] = [
    { action: 'delete', label: 'Delete' },
    { action: 'guess', label: 'Guess', tone: 'main' },
    ...(offerHint ? [{ action: 'hint', label: 'Hint' }] : []),
    { action: 'give-up', label: 'Give up', tone: 'bad' },
  ];
  const earlier = hiddenGuesses(round) > 0 ? [[{ action: 'earlier:0', label: 'All guesses' }]] : [];
  return [...DIGIT_ROWS, actions, ...earlier];
}

export function showGuessing(round: Round, offerHint: boolean): View {
  const hint = round.hint ? [line('💡 ', hintWords(round.hint))] : [];
  return {
    lines: [small(LEGEND), ...historyLines(round), ...hint, ...draftLines(round)],
    controls: keypad(round, offerHint),
    typing: 'Use the keypad, or type your guess.',
  };
}

export function showEarlier(round: Round, wanted: number): View {
  const page = pageOf(round.guesses, GUESSES_PER_PAGE, wanted);
  return {
    lines: [
      line({ strong: `Guesses ${page.offset + 1} to ${page.offset + page.items.length}` }),
      ...page.items.map(({ number }) => attemptLine({ guess: number, clue: score(round.secret, number) })),
    ],
    controls: [pageButtons(page, (number) => `earlier:${number}`)],
  };
}
