import { counted } from '../../i18n/text.js';
import { type Button, big, type Line, line, type Menu, small, type View } from '../view.js';
import { type Clue, clueWords, possibleClues, sameClue, score } from './clue.js';
import type { Reverse } from './reverse.js';
import { attemptLine } from './round-view.js';
import { guessCount, LEGEND } from './words.js';

const CLUES_PER_MENU = 25;
const ATTEMPTS_SHOWN = 14;

export const NOTHING_FITS = 'No number fits those clues. What was your number?';

export function myGuessWords(guess: string): string {
  return `My guess: ${guess}`;
}

export function thinkOfWords(digits: number): string {
  return `Think of a number with ${counted(digits, 'digit')}, each from 1 to 9.`;
}

/** How the round ended: the bot's win, or each clue that was wrong. */
export function verdictWords({ attempts, revealed }: Reverse): string[] {
  if (!revealed) return [`I got it right in ${guessCount(attempts.length)}`];
  return attempts
    .filter(({ guess, clue }) => !sameClue(clue, score(revealed, guess)))
    .map(
      ({ guess, clue }) =>
        `The clue for ${guess} was wrong: you said ${clueWords(clue)}, ` +
        `but ${revealed} gives ${clueWords(score(revealed, guess))}.`,
    );
}

/** As few groups as fit Discord's menus, with all the clues of one fermi count in the same group. */
function clueGroups(digits: number): Clue[][] {
  const groups: Clue[][] = [];
  for (let fermi = 0; fermi <= digits; fermi++) {
    const clues = possibleClues(digits).filter((clue) => clue.fermi === fermi);
    const last = groups.at(-1);
    if (last && last.length + clues.length <= CLUES_PER_MENU) last.push(...clues);
    else groups.push(clues);
  }
  return groups;
}

function clueMenus(digits: number): Menu[] {
  return clueGroups(digits).map((clues, index, groups) => ({
    action: `clue:${index}`,
    placeholder:
      groups.length === 1 ? 'Pick the clue' : `Clues with ${clues[0]?.fermi} to ${clues.at(-1)?.fermi} fermi`,
    options: clues.map((clue) => ({
      value: clueWords(clue),
      label: clueWords(clue),
      description: clue.fermi === digits ? 'That is my number!' : `${clue.fermi} fermi, ${clue.pica} pica`,
    })),
  }));
}

function attemptLines({ attempts }: Reverse): Line[] {
  return attempts.slice(-ATTEMPTS_SHOWN).map((attempt) => attemptLine(attempt));
}

export function reverseResultLines(round: Reverse): Line[] {
  const verdict = verdictWords(round);
  return round.revealed
    ? verdict.map((words) => line(words))
    : [...attemptLines(round), big('🎉 ', ...verdict)];
}

export function showReverse(round: Reverse): View {
  const { digits, attempts, guess } = round;
  const exits: Button[] = [
    { action: 'back', label: 'Back', disabled: attempts.length === 0 },
    { action: 'stop', label: 'Stop' },
  ];
  const history = attempts.length > 0 ? attemptLines(round) : [line(thinkOfWords(digits))];
  if (!guess) {
    return {
      lines: [...history, line({ strong: NOTHING_FITS })],
      controls: [[{ action: 'tell', label: 'Tell my number', tone: 'main' }, ...exits]],
      typing: 'Type your number, and I will show which clue was wrong.',
    };
  }
  return {
    lines: [small(LEGEND), ...history, big(myGuessWords(guess))],
    controls: [...clueMenus(digits), exits],
    typing: 'Pick the clue, or type it.',
  };
}
