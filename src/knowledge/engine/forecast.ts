import { ThingReader } from './chances.js';
import type { Learned } from './learned.js';

const STEPS = 1024;
const ENTROPIES = Float64Array.from({ length: STEPS + 1 }, (_zero, step) => {
  const chance = (step + 0.5) / (STEPS + 1);
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
});

let yes = new Float64Array(0);
let gains = new Float64Array(0);

function entropy(chance: number): number {
  return ENTROPIES[(chance * STEPS) | 0] ?? 0;
}

/** `row` is as in a Belief. */
export interface Sampled {
  thing: number;
  row: number;
  weight: number;
}

/**
 * For each question in turn: the chance of a yes, and how many bits its answer is expected to tell.
 * That is the doubt in it, less the doubt that knowing the thing would leave. Good until the next call.
 */
export function forecast(
  learned: Learned,
  things: readonly Sampled[],
  questions: readonly number[],
): { yes: Float64Array; gains: Float64Array } {
  const count = questions.length;
  if (yes.length < count) [yes, gains] = [new Float64Array(2 * count), new Float64Array(2 * count)];
  const sums = { yes: yes.fill(0, 0, count), gains: gains.fill(0, 0, count) };
  const reader = new ThingReader(learned);
  for (const { thing, row, weight } of things) {
    reader.moveTo(thing, row);
    for (let at = 0; at < count; at++) {
      const chance = reader.chanceOfYes(questions[at] ?? 0);
      sums.yes[at] = (sums.yes[at] ?? 0) + weight * chance;
      sums.gains[at] = (sums.gains[at] ?? 0) - weight * entropy(chance);
    }
  }
  for (let at = 0; at < count; at++) sums.gains[at] = (sums.gains[at] ?? 0) + entropy(sums.yes[at] ?? 0);
  return sums;
}
