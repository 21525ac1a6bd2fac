import type { ZodType } from 'zod';
import type { Form, View } from './view.js';

/** What a button, a menu, a form, a typed message and a terminal line all become. */
export interface Move {
  action: string;
  values?: string[];
}

export interface Player {
  id: string;
  server: string;
  isModerator: boolean;
}

/** Something for the records. It is saved in the same write as the move that caused it. */
export type StatEvent = { player: string } & (
  | { kind: 'solved'; digits: number; guesses: number; ranked: boolean }
  | { kind: 'gaveUp'; digits: number; guesses: number }
  | { kind: 'daily'; day: number; guesses: number; streak: number }
  | { kind: 'stumped'; times: number }
  | { kind: 'taught'; lessons: number }
);

export interface Outcome<State> {
  /** Left out when the move changes nothing. */
  state?: State;
  /** Earlier boards still ask the same thing, so their buttons stay good. */
  sameQuestion?: boolean;
  statEvents?: StatEvent[];
  /** The last thing to show: the game is over. */
  farewell?: View;
  /** A passing remark for the top of the next board. */
  notice?: string;
  /** For this player alone, in place of a board. Drawn after the channel is free again. */
  aside?: () => Promise<View>;
  /** For the whole channel, in place of a board. */
  announcement?: View;
  form?: Form;
}

export interface Game<State> {
  name: string;
  schema: ZodType<State>;
  /** The move that `text` wholly is, if this player may make it. */
  read(state: State, text: string, player: Player): Move | undefined;
  play(state: State, move: Move, player: Player): Promise<Outcome<State>>;
  show(state: State): View;
  /** Between rounds, so that replacing the game loses nothing. */
  isResting(state: State): boolean;
  /** What walking away from the game means, however it is done. */
  abandon(state: State): { farewell: View; statEvents: StatEvent[] };
}
