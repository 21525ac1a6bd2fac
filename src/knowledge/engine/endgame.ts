import type { Belief } from './belief.js';
import { ThingReader } from './chances.js';
import type { Learned } from './learned.js';
import type { ScoredQuestion } from './rank-questions.js';

/** The endgame starts when there are this many more turns left than guesses. */
const SPARE_TURNS = 3;
const THINGS_WEIGHED = 20;
const QUESTIONS_WEIGHED = 10;
/** What a bit of information is worth beside the chance of winning by guesses alone. */
const WORTH_OF_BIT = 0.03;

/** Puts a value into a list in falling order, in place of its last, which must be smaller. */
function replaceLeast(largest: number[], value: number): void {
  let at = largest.length - 1;
  for (; at > 0 && value > (largest[at - 1] ?? 0); at--) largest[at] = largest[at - 1] ?? 0;
  largest[at] = value;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function hasTurnsToSpare(turnsLeft: number, guessesLeft: number): boolean {
  return turnsLeft > guessesLeft + SPARE_TURNS;
}

/** How many questions `askOrGuess` chooses from. */
export function candidatesWanted(turnsLeft: number, guessesLeft: number): number {
  return hasTurnsToSpare(turnsLeft, guessesLeft) ? 1 : QUESTIONS_WEIGHED;
}

/**
 * The question to ask, or undefined to guess. With turns to spare it is the one that tells most.
 * Near the end it is the one that leaves the best chance for the guesses that can follow it.
 */
export function askOrGuess(
  learned: Learned,
  { things, rows, chances }: Belief,
  candidates: readonly ScoredQuestion[],
  turnsLeft: number,
  guessesLeft: number,
): number | undefined {
  if (hasTurnsToSpare(turnsLeft, guessesLeft)) return candidates[0]?.question;
  const largest = new Array<number>(THINGS_WEIGHED).fill(0);
  for (let at = 0; at < chances.length; at++)
    if ((chances[at] ?? 0) > (largest[THINGS_WEIGHED - 1] ?? 0)) replaceLeast(largest, chances[at] ?? 0);
  const guesses = Math.min(guessesLeft, turnsLeft - 1);
  const options = candidates.map(({ question, gain }) => ({
    question,
    gain,
    ifYes: new Array<number>(guesses).fill(0),
    ifNo: new Array<number>(guesses).fill(0),
  }));
  const reader = new ThingReader(learned);
  for (let at = 0; at < things.length; at++) {
    const chance = chances[at] ?? 0;
    if (chance < (largest[THINGS_WEIGHED - 1] ?? 0)) continue;
    reader.moveTo(things[at] ?? 0, rows[at]);
    for (const { question, ifYes, ifNo } of options) {
      const yes = chance * reader.chanceOfYes(question);
      if (yes > (ifYes[guesses - 1] ?? 0)) replaceLeast(ifYes, yes);
      if (chance - yes > (ifNo[guesses - 1] ?? 0)) replaceLeast(ifNo, chance - yes);
    }
  }
  const [best] = options
    .map(({ question, gain, ifYes, ifNo }) => ({ question, gain, wins: sum(ifYes) + sum(ifNo) }))
    .sort((a, b) => b.wins - a.wins + WORTH_OF_BIT * (b.gain - a.gain));
  if (!best || (turnsLeft <= guessesLeft && sum(largest.slice(0, turnsLeft)) >= best.wins)) return undefined;
  return best.question;
}
