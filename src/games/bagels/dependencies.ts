import type { Attempt } from './clue.js';
import type { Random } from './number.js';
import type { Advice } from './solver/advise.js';

export type Adviser = (digits: number, history: readonly Attempt[]) => Promise<Advice>;

/** What the game needs from outside. */
export interface BagelsDependencies {
  random: Random;
  advise: Adviser;
  /** The terminal game counts a repeated guess, as the original does. */
  allowRepeats?: boolean;
  /** How many guesses one page of a review holds. */
  reviewRows?: number;
}
