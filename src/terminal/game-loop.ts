import type { Game, Move, Outcome, Player } from '../games/game.js';
import type { Line } from '../games/view.js';
import { UserError } from '../i18n/user-error.js';
import type { Console } from './console.js';

export const SOLE_PLAYER: Player = { id: 'you', server: 'terminal', isModerator: false };

/** How one game talks at the terminal. */
export interface Script<State> {
  /** What to print before a move. The last line is the prompt. */
  prompt(state: State): string[];
  /** At a terminal nothing is chat: this makes a move of any other line, or throws a UserError. */
  readOther(state: State, text: string): Move;
  narrate(before: State, after: State): string[];
}

/** Only the first letter counts, as in the original game. */
export function yesOrNo(text: string): Move {
  const first = text.trim().charAt(0).toLowerCase();
  if (first !== 'y' && first !== 'n') throw new UserError('Please answer y or n.');
  return { action: first === 'y' ? 'yes' : 'no' };
}

function plainLine({ spans }: Line): string {
  return spans.map((span) => (typeof span === 'string' ? span : Object.values(span)[0])).join('');
}

async function tell<State>(
  console: Console,
  script: Script<State>,
  before: State,
  outcome: Outcome<State>,
): Promise<void> {
  if (outcome.notice) console.say(outcome.notice);
  if (outcome.aside) console.say(...(await outcome.aside()).lines.map(plainLine));
  if (outcome.state) console.say(...script.narrate(before, outcome.state));
}

/** Plays until the player leaves or the input ends, and gives the last state. */
export async function runGameLoop<State>(
  console: Console,
  game: Game<State>,
  first: State,
  script: Script<State>,
): Promise<State> {
  for (let state = first; ; ) {
    const lines = script.prompt(state);
    console.say(...lines.slice(0, -1));
    const text = await console.ask(lines.at(-1) ?? '');
    if (text === undefined) return state;
    try {
      const move = game.read(state, text, SOLE_PLAYER) ?? script.readOther(state, text);
      const outcome = await game.play(state, move, SOLE_PLAYER);
      if (outcome.farewell) return state;
      await tell(console, script, state, outcome);
      state = outcome.state ?? state;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.say(error.message);
    }
  }
}
