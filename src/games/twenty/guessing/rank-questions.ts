import type { Belief } from './belief.js';
import { ThingReader } from './chances.js';
import type { Evidence } from './evidence.js';
import { implies } from './implied.js';
import type { TableKnowledge } from './knowledge.js';

/** Every question is scored on a small sample of things, and the best of them again on a larger one. */
const SMALL_SAMPLE = 8;
const LARGE_SAMPLE = 32;
const SHORTLIST = 16;

/** In bits. A question that tells less is not worth the player's time. */
const LEAST_GAIN = 0.02;

/** After a wrong guess an earlier answer may have been a slip, so checking on one is only discouraged. */
const RECHECK_DISCOUNT = 0.6;

const STEPS = 1024;
const ENTROPIES = Float64Array.from({ length: STEPS + 1 }, (_zero, step) => {
  const chance = (step + 0.5) / (STEPS + 1);
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
});

function entropy(chance: number): number {
  return ENTROPIES[(chance * STEPS) | 0] ?? 0;
}

interface Sampled {
  thing: number;
  weight: number;
}

export interface ScoredQuestion {
  question: number;
  /** How much its answer is expected to tell, in bits. */
  gain: number;
}

/** The likely things, and for each run of unlikely ones, the one at its middle with the weight of them all. */
function sample({ things, chances }: Belief, size: number): Sampled[] {
  const share = 1 / size;
  const picked: Sampled[] = [];
  let run = { thing: 0, weight: 0 };
  for (let at = 0; at < things.length; at++) {
    const thing = things[at] ?? 0;
    const weight = chances[at] ?? 0;
    if (weight >= share / 2) {
      picked.push({ thing, weight });
      continue;
    }
    if (run.weight < share / 2) run.thing = thing;
    run.weight += weight;
    if (run.weight < share) continue;
    picked.push(run);
    run = { thing: 0, weight: 0 };
  }
  return run.weight ? [...picked, run] : picked;
}

/** For each question: the chance of a yes, and how much of the doubt in it knowing the thing would leave. */
function forecast(
  known: TableKnowledge,
  things: readonly Sampled[],
  lean: number,
  questions: readonly number[],
): { yes: number[]; noise: number[] } {
  const yes = new Array<number>(questions.length).fill(0);
  const noise = new Array<number>(questions.length).fill(0);
  const reader = new ThingReader(known);
  for (const { thing, weight } of things) {
    reader.moveTo(thing);
    for (let at = 0; at < questions.length; at++) {
      const usual = reader.chanceOfYes(questions[at] ?? 0);
      const chance = usual + lean * usual * (1 - usual);
      yes[at] = (yes[at] ?? 0) + weight * chance;
      noise[at] = (noise[at] ?? 0) + weight * entropy(chance);
    }
  }
  return { yes, noise };
}

/** The questions that are expected to tell the most, the best first. */
function shortlist(
  known: TableKnowledge,
  things: readonly Sampled[],
  lean: number,
  questions: readonly number[],
): ScoredQuestion[] {
  const { yes, noise } = forecast(known, things, lean, questions);
  const best: ScoredQuestion[] = [];
  for (let at = 0; at < questions.length; at++) {
    const gain = entropy(yes[at] ?? 0) - (noise[at] ?? 0);
    if (best.length === SHORTLIST && gain <= (best[SHORTLIST - 1]?.gain ?? 0)) continue;
    const scored = { question: questions[at] ?? 0, gain };
    let place = best.length;
    for (; place > 0 && (best[place - 1]?.gain ?? 0) < scored.gain; place--) {
      if (place < SHORTLIST) best[place] = best[place - 1] ?? scored;
    }
    best[place] = scored;
  }
  return best;
}

/** Gives a test of whether a question is settled by an earlier answer that the engine still believes. */
function settledBy(
  known: TableKnowledge,
  things: readonly Sampled[],
  evidence: readonly Evidence[],
): (question: number) => boolean {
  const { answerSets, table } = known.model;
  const inTable = (question: number): boolean => question < table.questions.length;
  return (asked) =>
    inTable(asked) &&
    evidence.some(({ question, slope }) => {
      if (!slope || !inTable(question) || !implies(answerSets, question, slope > 0, asked)) return false;
      const [chance = 0] = forecast(known, things, 0, [question]).yes;
      return chance > 0.5 === slope > 0;
    });
}

/** The questions that are worth asking, the most telling first. */
export function rankQuestions(
  known: TableKnowledge,
  belief: Belief,
  evidence: readonly Evidence[],
  mayRecheck: boolean,
): ScoredQuestion[] {
  const isAsked = new Array<boolean>(known.layout.questionCount);
  for (const { question } of evidence) isAsked[question] = true;
  const unasked = known.layout.askable.filter((question) => !isAsked[question]);
  const promising = shortlist(known, sample(belief, SMALL_SAMPLE), belief.lean, unasked).map(
    ({ question }) => question,
  );
  const things = sample(belief, LARGE_SAMPLE);
  const ranked = shortlist(known, things, belief.lean, promising).filter(({ gain }) => gain > LEAST_GAIN);

  const isSettled = settledBy(known, things, evidence);
  const mostGain = ranked[0]?.gain ?? 0;
  const open = ranked.filter(({ question }) => !isSettled(question));
  return mayRecheck && mostGain * RECHECK_DISCOUNT > (open[0]?.gain ?? 0) ? ranked : open;
}
