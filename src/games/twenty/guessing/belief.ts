import type { Answer, Said } from './answers.js';
import { ThingReader } from './chances.js';
import { findQuestion, type TableKnowledge } from './knowledge.js';
import { updateFormulas } from './reliability.js';

/** An answer to a question that the engine knows, with how likely that reply is at each chance of a yes. */
export interface Evidence {
  question: number;
  said: Said;
  /** The reply's likelihood is `ifNo`, plus `slope` times the chance, plus `doubt` times its variance. */
  ifNo: number;
  slope: number;
  doubt: number;
}

/** The things still worth a thought, in the tree's order, with chances that add up to 1. */
export interface Belief {
  things: number[];
  chances: number[];
  /** How much readier than most this player seems to say yes, from -1 to 1. */
  lean: number;
}

/** Hesitant replies are likelier where people differ. None may come to more than 1. */
const LIKELIHOODS: Readonly<Record<Said, Omit<Evidence, 'question' | 'said'>>> = {
  yes: { ifNo: 0, slope: 1, doubt: 0 },
  no: { ifNo: 1, slope: -1, doubt: 0 },
  probably: { ifNo: 0.1, slope: 0.7, doubt: 1 },
  'probably-not': { ifNo: 0.8, slope: -0.7, doubt: 1 },
  unsure: { ifNo: 0.6, slope: 0, doubt: 1.6 },
};

/** Every thing is weighed for three kinds of player: the usual one, and one who leans this far each way. */
const LEAN = 0.9;

/** A thing this much less likely than the best is left out. Each move starts afresh, so it can come back. */
const NEGLIGIBLE = 0.0005;

export function evidenceIn(known: TableKnowledge, answers: readonly Answer[]): Evidence[] {
  const evidence: Evidence[] = [];
  for (const { text, isQuestion, said } of answers) {
    const question = isQuestion ? findQuestion(known, text) : undefined;
    const { ifNo, slope, doubt } = LIKELIHOODS[said];
    if (question !== undefined) evidence.push({ question, said, ifNo, slope, doubt });
  }
  return evidence;
}

/** Bayes' rule over the given things, or over all but those. */
export function believe(
  known: TableKnowledge,
  evidence: readonly Evidence[],
  listed: readonly number[],
  use: 'only' | 'except',
): Belief {
  updateFormulas(known);
  const reader = new ThingReader(known);
  const things: number[] = [];
  const weights: number[] = [];
  let floor = 0;
  let leanSum = 0;
  let total = 0;
  const count = use === 'only' ? listed.length : known.weights.length;
  for (let at = 0; at < count; at++) {
    const thing = use === 'only' ? (listed[at] ?? 0) : at;
    reader.moveTo(thing);
    let usual = known.weights[thing] ?? 0;
    let toYes = usual;
    let toNo = usual;
    for (const { question, ifNo, slope, doubt } of evidence) {
      const chance = reader.chanceOfYes(question);
      const variance = chance * (1 - chance);
      const likelihood = ifNo + slope * chance + doubt * variance;
      const shift = LEAN * slope * variance;
      usual *= likelihood;
      toYes *= likelihood + shift;
      toNo *= likelihood - shift;
      if (usual + toYes + toNo < floor) break;
    }
    const weight = usual + toYes + toNo;
    if (weight < floor || (use === 'except' && listed.includes(thing))) continue;
    floor = Math.max(floor, weight * NEGLIGIBLE);
    things.push(thing);
    weights.push(weight);
    leanSum += LEAN * (toYes - toNo);
    total += weight;
  }
  return { things, chances: weights.map((weight) => weight / total), lean: leanSum / total };
}

/** The position of the likeliest thing. */
export function likeliest({ chances }: Belief): number {
  let best = 0;
  for (let at = 1; at < chances.length; at++) {
    if ((chances[at] ?? 0) > (chances[best] ?? 0)) best = at;
  }
  return best;
}
