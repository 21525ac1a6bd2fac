import { ThingReader } from './chances.js';
import { type Evidence, likelihoodOf, type Reply } from './evidence.js';
import { fitsOf } from './fits.js';
import { weighGuess } from './guesses.js';
import type { Learned } from './learned.js';

/** The things still worth a thought, in the table's order, with chances that add up to 1. */
export interface Belief {
  things: Int32Array;
  /** Each one's own row, or the row that it takes after in this game. */
  rows: Int32Array;
  chances: Float64Array;
  /** The position of the likeliest. */
  best: number;
  /** How much readier than most this player seems to say yes, from -1 to 1. */
  lean: number;
}

/** A thing is weighed for three kinds of player: the usual one, and one who leans this far each way. */
const LEAN = 0.8;

/** A thing this much less likely than the best is left out. Each move starts afresh, so it can come back. */
const NEGLIGIBLE = 0.0005;

/** A thing is weighed for a lean once there are this many answers, if it is at least this likely beside the best. */
const ANSWERS_TO_SHOW_LEAN = 6;
const CONTENDER = 0.01;

// Used again for every move, as in fits.ts.
let things = new Int32Array(0);
let rows = new Int32Array(0);

/** How much likelier the replies are from a player who leans to yes, and from one who leans to no, than from a usual one. */
function leanings(reader: ThingReader, replies: readonly Reply[]): [number, number] {
  let toYes = 1;
  let toNo = 1;
  for (const reply of replies) {
    const chance = reader.chanceOfYes(reply.question);
    const shift = (LEAN * reply.slope * chance * (1 - chance)) / likelihoodOf(reply, chance);
    toYes *= 1 + shift;
    toNo *= 1 - shift;
  }
  return [toYes, toNo];
}

/** Bayes' rule over every thing. It is empty once all are ruled out, and good until the next call. */
export function believe(learned: Learned, evidence: Evidence): Belief {
  const { weights, likeRows } = fitsOf(learned, evidence.replies);
  const { priors, changed } = learned;
  const [all, rowCount] = [weights.length, changed.base.thingIds.length];
  if (things.length < all) [things, rows] = [new Int32Array(2 * all), new Int32Array(2 * all)];
  for (const { thing, said } of evidence.guesses) weighGuess(changed, thing, said, weights);
  let most = 0;
  for (let thing = 0; thing < all; thing++) {
    const weight = (weights[thing] ?? 0) * (priors[thing] ?? 0);
    weights[thing] = weight;
    if (weight > most) most = weight;
  }
  const contending = evidence.replies.length < ANSWERS_TO_SHOW_LEAN ? Infinity : most * CONTENDER;

  const reader = new ThingReader(learned);
  let count = 0;
  let best = 0;
  let total = 0;
  let lean = 0;
  for (let thing = 0; thing < all; thing++) {
    let weight = weights[thing] ?? 0;
    if (weight <= most * NEGLIGIBLE) continue;
    const row = thing < rowCount ? thing : (likeRows[thing - rowCount] ?? -1);
    if (weight > contending) {
      const [toYes, toNo] = leanings(reader.moveTo(thing, row), evidence.replies);
      lean += (weight * LEAN * (toYes - toNo)) / 3;
      weight *= (1 + toYes + toNo) / 3;
    }
    things[count] = thing;
    rows[count] = row;
    weights[count] = weight;
    if (weight > (weights[best] ?? 0)) best = count;
    count++;
    total += weight;
  }
  for (let at = 0; at < count; at++) weights[at] = (weights[at] ?? 0) / total;
  return {
    things: things.subarray(0, count),
    rows: rows.subarray(0, count),
    chances: weights.subarray(0, count),
    best,
    lean: lean / (total || 1),
  };
}

/** Which of these things fits the answers to the questions best. */
export function bestFitting(
  learned: Learned,
  { replies }: Evidence,
  among: readonly number[],
): number | undefined {
  if (among.length < 2) return among[0];
  const fits = fitsOf(learned, replies).weights;
  return among.reduce((best, thing) => ((fits[thing] ?? 0) > (fits[best] ?? 0) ? thing : best));
}
