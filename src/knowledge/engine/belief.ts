import { BestFew } from './best-few.js';
import { ThingReader } from './chances.js';
import type { Evidence } from './evidence.js';
import { fitsOf } from './fits.js';
import { weighGuess } from './guesses.js';
import { leanFactor, leastToWeighForLean } from './lean.js';
import type { Learned } from './learned.js';

/** The things still worth a thought, in the table's order, with chances that add up to 1. */
export interface Belief {
  things: Int32Array;
  /** Each one's own row, or the row that it takes after in this game. */
  rows: Int32Array;
  chances: Float64Array;
  /** The position of the likeliest. */
  best: number;
}

/** A thing this much less likely than the best is left out. Each move starts afresh, so it can come back. */
const NEGLIGIBLE = 0.0005;

// Used again for every move, as in fits.ts.
let buffers = { things: new Int32Array(0), rows: new Int32Array(0) };

/** Bayes' rule over every thing. It is empty once all are ruled out, and good until the next call. */
export function believe(learned: Learned, evidence: Evidence): Belief {
  const { weights, likeRows } = fitsOf(learned, evidence.replies);
  const { priors, changed } = learned;
  const [all, rowCount] = [weights.length, changed.base.thingIds.length];
  if (buffers.things.length < all)
    buffers = { things: new Int32Array(2 * all), rows: new Int32Array(2 * all) };
  const { things, rows } = buffers;
  for (const { thing, said } of evidence.guesses) weighGuess(changed, thing, said, weights);
  let most = 0;
  for (let thing = 0; thing < all; thing++) {
    const weight = (weights[thing] ?? 0) * (priors[thing] ?? 0);
    weights[thing] = weight;
    if (weight > most) most = weight;
  }

  const reader = new ThingReader(learned);
  const contending = leastToWeighForLean(evidence.replies, most);
  let count = 0;
  let best = 0;
  let total = 0;
  for (let thing = 0; thing < all; thing++) {
    let weight = weights[thing] ?? 0;
    if (weight <= most * NEGLIGIBLE) continue;
    const row = thing < rowCount ? thing : (likeRows[thing - rowCount] ?? -1);
    if (weight > contending) weight *= leanFactor(reader.moveTo(thing, row), evidence.replies);
    things[count] = thing;
    rows[count] = row;
    weights[count] = weight;
    if (weight > (weights[best] ?? 0)) best = count;
    count++;
    total += weight;
  }
  for (let at = 0, scale = 1 / total; at < count; at++) weights[at] = (weights[at] ?? 0) * scale;
  return {
    things: things.subarray(0, count),
    rows: rows.subarray(0, count),
    chances: weights.subarray(0, count),
    best,
  };
}

/** Its items are positions in the belief. */
export function likeliestIn({ chances }: Belief, most: number): BestFew {
  const likeliest = new BestFew(most);
  for (let at = 0; at < chances.length; at++) likeliest.offer(at, chances[at] ?? 0);
  return likeliest;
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
