import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../src/games/bagels/solver/sampling.js';
import type { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import { FERMI } from '../test/support/bot-process.js';

export interface Contender {
  name: string;
  args: string[];
  settings?: Record<string, string>;
  start(person: Person, room: Room): Promise<Shown>;
  /** The button for a player's next move. Undefined when they need a new game. */
  next(board: Shown, move: number): string | undefined;
}

const PRESSES_PER_GUESS = 5;
const GUESSES_PER_ROUND = 8;

function script(name: string): string[] {
  return [fileURLToPath(new URL(`./bots/${name}.js`, import.meta.url))];
}

/** Eight different guesses on the keypad, then another round. */
function nextInBagels({ buttons }: Shown, move: number): string | undefined {
  if (buttons.includes('Yes')) return 'Yes';
  if (!buttons.includes('Guess')) return '4';
  const press = move % (PRESSES_PER_GUESS * GUESSES_PER_ROUND + 3);
  const [guess, place] = [Math.floor(press / PRESSES_PER_GUESS), press % PRESSES_PER_GUESS];
  if (guess === GUESSES_PER_ROUND) return 'Give up';
  return place === PRESSES_PER_GUESS - 1 ? 'Guess' : String(1 + ((guess + place * 2) % 9));
}

const ANSWERS = ['Yes', 'Yes', 'Yes', 'No', 'No', 'No', 'No', 'No', 'Probably', 'Probably not', 'Not sure'];
const random = seededRandom(1);

/** Answers at random, so that hardly two games take the same path, and then plays again. */
function nextInTwenty({ buttons }: Shown): string {
  const offered = ANSWERS.filter((answer) => buttons.includes(answer));
  if (offered.length === 0) return 'Stop';
  return buttons.includes('Not sure') ? (offered[Math.floor(random() * offered.length)] as string) : 'Yes';
}

/** A handler that does nothing but send this board. */
export function bareHandler(name: string, { body, buttons }: Shown): Contender {
  return {
    name,
    args: script('bare'),
    settings: { BOARD: JSON.stringify(body) },
    start: (person, room) => person.slash(room, 'play'),
    next: (_board, move) => buttons[move % buttons.length],
  };
}

export const GAMECORD: Contender = {
  name: 'discord-gamecord',
  args: script('gamecord'),
  // It hears no presses until Discord's response to its first board is back.
  start: (person, room) => person.slash(room, 'play').then((board) => sleep(100, board)),
  next: ({ buttons }) => buttons.find((label) => /^[A-L]$/.test(label)),
};

export const FERMI_BAGELS: Contender = {
  name: 'Fermi, Bagels',
  args: [FERMI, 'start'],
  start: (person, room) => person.slash(room, 'bagels', { digits: 4 }),
  next: nextInBagels,
};

export const FERMI_TWENTY: Contender = {
  name: 'Fermi, Twenty Questions',
  args: [FERMI, 'start'],
  start: (person, room) => person.slash(room, 'twenty pick', { tree: 'animal.dat' }),
  next: nextInTwenty,
};
