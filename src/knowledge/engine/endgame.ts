import { type Belief, likeliestIn } from './belief.js';
import { BestFew } from './best-few.js';
import { ThingReader } from './chances.js';
import type { Learned } from './learned.js';
import type { ScoredQuestion } from './rank-questions.js';

/** The endgame starts when there are this many more turns left than guesses. */
const SPARE_TURNS = 3;
const THINGS_WEIGHED = 20;
const QUESTIONS_WEIGHED = 10;
/** What a bit of information is worth beside the chance of winning by guesses alone. */
const WORTH_OF_BIT = 0.03;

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
  belief: Belief,
  candidates: readonly ScoredQuestion[],
  turnsLeft: number,
  guessesLeft: number,
): number | undefined {
  if (hasTurnsToSpare(turnsLeft, guessesLeft)) return candidates[0]?.question;
  const guesses = Math.min(guessesLeft, turnsLeft - 1);
  const options = candidates.map(({ question, gain }) => ({
    question,
    gain,
    ifYes: new BestFew(guesses),
    ifNo: new BestFew(guesses),
  }));
  const reader = new ThingReader(learned);
  const likeliest = likeliestIn(belief, THINGS_WEIGHED);
  for (const at of likeliest.items) {
    const chance = belief.chances[at] ?? 0;
    reader.moveTo(belief.things[at] ?? 0, belief.rows[at]);
    for (const { question, ifYes, ifNo } of options) {
      const yes = chance * reader.chanceOfYes(question);
      ifYes.offer(at, yes);
      ifNo.offer(at, chance - yes);
    }
  }
  const [best] = options
    .map(({ question, gain, ifYes, ifNo }) => ({ question, gain, wins: ifYes.total + ifNo.total }))
    .sort((a, b) => b.wins - a.wins + WORTH_OF_BIT * (b.gain - a.gain));
  const isGuessingAsGood =
    best && turnsLeft <= guessesLeft && likeliestIn(belief, turnsLeft).total >= best.wins;
  return isGuessingAsGood ? undefined : best?.question;
}
