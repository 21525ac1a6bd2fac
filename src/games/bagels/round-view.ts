import { pageButtons, pageOf } from '../paging.js';
import { type Button, big, type Control, type Line, line, small, type View } from '../view.js';
import { type Attempt, type Clue, clueWords } from './clue.js';
import { DIGITS } from './number.js';
import { attemptsOf, type Round, soloistOf, winnerOf } from './round.js';
import { fitCount, guessCount, LEGEND, YOUR_GUESS } from './words.js';

const DRAFTS_SHOWN = 3;
const GUESSERS_SHOWN = 5;
const MAX_GUESSES_SHOWN = 30;
const ROOM_FOR_GUESSES = 1350;
const MARKUP_PER_GUESS = 4;
const GUESSES_PER_PAGE = 20;
// The longest clues already fill a phone's width.
const MAX_DIGITS_WITH_PEGS = 4;

export const DIGIT_ROWS: Button[][] = [0, 3, 6].map((first) =>
  DIGITS.slice(first, first + 3).map((digit) => ({ action: digit, label: digit })),
);

/** Shapes differ as well as colours. */
export function pegs({ fermi, pica }: Clue): string {
  return '🟩'.repeat(fermi) + '🟡'.repeat(pica);
}

/** Pegs follow the words. Lined up with the digits, they would seem to say which digit is right. */
export function attemptLine({ guess, clue }: Attempt, by?: string): Line {
  const marks = guess.length <= MAX_DIGITS_WITH_PEGS ? pegs(clue) : '';
  return line(
    { code: guess },
    ` ${clueWords(clue)} ${marks}`.trimEnd(),
    ...(by ? [' · ', { user: by }] : []),
  );
}

/** The latest guesses, as many as leave room in one message for the rest of the board. */
function recentAttempts(round: Round): Attempt[] {
  const latest = attemptsOf(round, -MAX_GUESSES_SHOWN);
  let room = ROOM_FOR_GUESSES;
  const overflow = latest.findLastIndex(({ guess, clue }) => {
    room -= guess.length + clueWords(clue).length + MARKUP_PER_GUESS;
    return room < 0;
  });
  return latest.slice(overflow + 1);
}

function historyLines(round: Round, shown: Attempt[]): Line[] {
  const hidden = round.guesses.length - shown.length;
  const firstCredited = soloistOf(round) ? shown.length : shown.length - GUESSERS_SHOWN;
  const rows = shown.map((attempt, row) =>
    attemptLine(attempt, row < firstCredited ? undefined : round.guesses[hidden + row]?.by),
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
  return [
    ...historyLines(round, recentAttempts(round)),
    big(winnerOf(round) ? '🎉 ' : '', resultWords(round)),
  ];
}

function draftLines({ drafts, secret }: Round): Line[] {
  const slots = (number: string): string => [...number.padEnd(secret.length, '_')].join(' ');
  if (drafts.length === 0) return [line({ strong: YOUR_GUESS }, ' ', { code: slots('') })];
  return drafts
    .slice(-DRAFTS_SHOWN)
    .map(({ by, number }) => line({ strong: YOUR_GUESS }, ' ', { code: slots(number) }, ' ', { user: by }));
}

function keypad(offerHint: boolean, offerEarlier: boolean): Control[] {
  const actions: Button[] = [
    { action: 'delete', label: 'Delete' },
    { action: 'guess', label: 'Guess', tone: 'main' },
    ...(offerHint ? [{ action: 'hint', label: 'Hint' }] : []),
    { action: 'give-up', label: 'Give up', tone: 'bad' },
  ];
  const earlier = offerEarlier ? [[{ action: 'earlier:0', label: 'All guesses' }]] : [];
  return [...DIGIT_ROWS, actions, ...earlier];
}

export function showGuessing(round: Round, offerHint: boolean): View {
  const shown = recentAttempts(round);
  const hint = round.hint ? [line('💡 ', hintWords(round.hint))] : [];
  return {
    lines: [small(LEGEND), ...historyLines(round, shown), ...hint, ...draftLines(round)],
    controls: keypad(offerHint, shown.length < round.guesses.length),
    typing: 'Use the keypad, or type your guess.',
  };
}

export function showEarlier(round: Round, wanted: number): View {
  const page = pageOf(attemptsOf(round), GUESSES_PER_PAGE, wanted);
  return {
    lines: [
      line({ strong: `Guesses ${page.offset + 1} to ${page.offset + page.items.length}` }),
      ...page.items.map((attempt) => attemptLine(attempt)),
    ],
    controls: [pageButtons(page, (number) => `earlier:${number}`)],
  };
}
