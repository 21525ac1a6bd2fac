import { sideOf } from './answers.js';
import type { Belief, Evidence } from './belief.js';
import { ThingReader } from './chances.js';
import { implies } from './implied.js';
import type { TableKnowledge } from './knowledge.js';

/** Questions are scored on a sample of this many things, so the work does not grow with the table's rows. */
const SAMPLE_SIZE = 40;

/** In bits. A question that tells less is not worth the player's time. */
const LEAST_GAIN = 0.02;

/** After a wrong guess an earlier answer may have been a slip, so checking on one is only discouraged. */
const RECHECK_DISCOUNT = 0.6;
const MAX_CONSIDERED = 40;

const STEPS = 1024;
const ENTROPIES = Float64Array.from({ length: STEPS + 1 }, (_zero, step) => {
  const chance = (step + 0.5) / (STEPS + 1);
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
});

function entropy(chance: number): number {
  return ENTROPIES[(chance * STEPS) | 0] ?? 0;
}

/** The likely things, and for each run of unlikely ones, the one at its middle with the weight of them all. */
function sample({ things, chances }: Belief): { thing: number; weight: number }[] {
  const least = 1 / SAMPLE_SIZE;
  const picked: { thing: number; weight: number }[] = [];
  let run = { thing: 0, weight: 0 };
  for (let at = 0; at < things.length; at++) {
    const thing = things[at] ?? 0;
    const weight = chances[at] ?? 0;
    if (weight >= least / 2) {
      picked.push({ thing, weight });
      continue;
    }
    if (run.weight < least / 2) run.thing = thing;
    run.weight += weight;
    if (run.weight < least) continue;
    picked.push(run);
    run = { thing: 0, weight: 0 };
  }
  return run.weight ? [...picked, run] : picked;
}

/** For each question: the chance of a yes, and how much of the doubt in it the thing would not explain. */
function forecast(known: TableKnowledge, belief: Belief): { yes: number[]; noise: number[] } {
  const { lean } = belief;
  const count = known.layout.questionCount;
  const yes = new Array<number>(count).fill(0);
  const noise = new Array<number>(count).fill(0);
  const reader = new ThingReader(known);
  for (const { thing, weight } of sample(belief)) {
    reader.moveTo(thing);
    for (let question = 0; question < count; question++) {
      const usual = reader.chanceOfYes(question);
      const chance = usual + lean * usual * (1 - usual);
      yes[question] = (yes[question] ?? 0) + weight * chance;
      noise[question] = (noise[question] ?? 0) + weight * entropy(chance);
    }
  }
  return { yes, noise };
}

/** The question that is expected to tell the most, unless none would tell anything. */
export function chooseQuestion(
  known: TableKnowledge,
  belief: Belief,
  evidence: readonly Evidence[],
  mayRecheck: boolean,
): number | undefined {
  const { yes, noise } = forecast(known, belief);
  const gains = yes.map((chance, question) => entropy(chance) - (noise[question] ?? 0));
  for (const { question } of evidence) gains[question] = 0;

  const { answerSets, table } = known.model;
  const inTable = (question: number): boolean => question < table.questions.length;
  const believed = evidence.filter(
    ({ question, said }) => inTable(question) && sideOf(said) === ((yes[question] ?? 0) > 0.5 ? 'yes' : 'no'),
  );
  const isSettled = (asked: number): boolean =>
    inTable(asked) &&
    believed.some(({ question, said }) => implies(answerSets, question, sideOf(said) === 'yes', asked));

  let chosen: number | undefined;
  let chosenGain = LEAST_GAIN;
  for (let considered = 0; considered < MAX_CONSIDERED; considered++) {
    let best = 0;
    for (let question = 1; question < gains.length; question++) {
      if ((gains[question] ?? 0) > (gains[best] ?? 0)) best = question;
    }
    const gain = gains[best] ?? 0;
    if (gain <= chosenGain) break;
    if (!isSettled(best)) return best;
    gains[best] = 0;
    if (mayRecheck && gain * RECHECK_DISCOUNT > chosenGain)
      [chosen, chosenGain] = [best, gain * RECHECK_DISCOUNT];
  }
  return chosen;
}
