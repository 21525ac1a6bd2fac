import { MEASUREMENTS, NOT_APPLICABLE } from '../table/table.js';
import type { Belief } from './belief.js';
import { BestFew } from './best-few.js';
import type { Evidence } from './evidence.js';
import { forecast, type Sampled } from './forecast.js';
import { implies } from './implied.js';
import type { Learned } from './learned.js';
import type { TableModel } from './model.js';
import { spreadsOf } from './spreads.js';

/** Every question is scored roughly on a small sample of things, and the best of them properly on a larger one. */
const SMALL_SAMPLE = 16;
const LARGE_SAMPLE = 48;
const SHORTLIST = 12;

/** Below this, the things of the small sample all get the same answer. */
const LEAST_SPREAD = 0.001;
/** In bits. A question that tells less is not worth the player's time. */
const LEAST_GAIN = 0.02;

/** What is left of the gain of a count such as legs, and of a measurement such as height. */
const COUNT_EASE = 0.5;
const MEASUREMENT_EASE = 0.25;

/** After a wrong guess an earlier answer may have been a slip, so checking on one is only discouraged. */
const RECHECK_DISCOUNT = 0.6;

export interface ScoredQuestion {
  question: number;
  /** How much its answer is expected to tell, in bits. */
  gain: number;
}

/** The likely things, and for each run of unlikely ones, the one at its middle with the weight of them all. */
function sample({ things, rows, chances }: Belief, size: number): Sampled[] {
  const share = 1 / size;
  const picked: Sampled[] = [];
  let run = { thing: 0, row: 0, weight: 0 };
  for (let at = 0; at < things.length; at++) {
    const thing = things[at] ?? 0;
    const row = rows[at] ?? 0;
    const weight = chances[at] ?? 0;
    if (weight >= share / 2) {
      picked.push({ thing, row, weight });
      continue;
    }
    if (run.weight < share / 2) {
      run.thing = thing;
      run.row = row;
    }
    run.weight += weight;
    if (run.weight < share) continue;
    picked.push(run);
    run = { thing: 0, row: 0, weight: 0 };
  }
  if (run.weight) picked.push(run);
  return picked;
}

/** People seldom know a number, so one is asked only when the other questions have little left to tell. */
function easeOf({ changed }: Learned, question: number): number {
  const scale = changed.base.table.scales?.[question];
  if (!scale) return 1;
  return scale === MEASUREMENTS ? MEASUREMENT_EASE : COUNT_EASE;
}

/** The share of these things for which a question makes sense, and has an answer in the table. */
function fittingShare({ table, hasGaps }: TableModel, things: readonly Sampled[], question: number): number {
  const { cells, questions, broader } = table;
  // Without kinds, a blank is only a gap in the sheet.
  if (!broader || !hasGaps[question]) return 1;
  let share = 0;
  for (const { row, weight } of things) {
    if ((cells[row * questions.length + question] ?? 0) < NOT_APPLICABLE) share += weight;
  }
  return share;
}

/** What is left of a question's score. One that makes no sense for the player's thing is silly, however much its No would tell. */
function suitability(learned: Learned, things: readonly Sampled[], question: number): number {
  return fittingShare(learned.changed.base, things, question) * easeOf(learned, question);
}

/** The suitable questions on which these things differ most. */
function shortlist(learned: Learned, things: readonly Sampled[], evidence: Evidence, size: number): number[] {
  const spreads = spreadsOf(learned, things, evidence);
  const best = new BestFew(size, LEAST_SPREAD);
  for (let question = 0; question < spreads.length; question++) {
    const spread = spreads[question] ?? 0;
    if (spread > best.toBeat) best.offer(question, spread * suitability(learned, things, question));
  }
  return best.items;
}

/** Gives a test of whether a question is settled by an earlier answer that the engine still believes. */
function settledBy(
  learned: Learned,
  things: readonly Sampled[],
  evidence: Evidence,
): (question: number) => boolean {
  const { answerSets, table } = learned.changed.base;
  const inTable = (question: number): boolean => question < table.questions.length;
  return (asked) =>
    inTable(asked) &&
    evidence.replies.some(({ question, slope }) => {
      if (!slope || !inTable(question) || !implies(answerSets, question, slope > 0, asked)) return false;
      const chance = forecast(learned, things, [question]).yes[0] ?? 0;
      return chance > 0.5 === slope > 0;
    });
}

/** The most telling of the questions that are worth asking, the best first. */
export function rankQuestions(
  learned: Learned,
  belief: Belief,
  evidence: Evidence,
  mayRecheck: boolean,
  wanted: number,
): ScoredQuestion[] {
  const promising = shortlist(learned, sample(belief, SMALL_SAMPLE), evidence, Math.max(SHORTLIST, wanted));
  const things = sample(belief, LARGE_SAMPLE);
  const { gains } = forecast(learned, things, promising);
  const ranked = promising
    .map((question, at) => ({ question, gain: (gains[at] ?? 0) * suitability(learned, things, question) }))
    .filter(({ gain }) => gain > LEAST_GAIN)
    .sort((a, b) => b.gain - a.gain);

  const isSettled = settledBy(learned, things, evidence);
  const mostGain = ranked[0]?.gain ?? 0;
  const open: ScoredQuestion[] = [];
  for (const scored of ranked) if (open.length < wanted && !isSettled(scored.question)) open.push(scored);
  return mayRecheck && mostGain * RECHECK_DISCOUNT > (open[0]?.gain ?? 0) ? ranked.slice(0, wanted) : open;
}
