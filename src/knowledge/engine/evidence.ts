import type { Answer, Said } from '../answers.js';
import { positionOf, type WordedTable } from '../changes/worded-table.js';

/** An answer to a question that the engine knows, with how likely that reply is at each chance of a yes. */
export interface Reply {
  question: number;
  said: Said;
  /** The reply's likelihood is `ifNo`, plus `slope` times the chance, plus `doubt` times its variance. */
  ifNo: number;
  slope: number;
  doubt: number;
}

/** A game's answers, by position. Those to a question or a thing that is no longer there are left out. */
export interface Evidence {
  replies: Reply[];
  guesses: { thing: number; said: Said }[];
}

/** Hesitant replies are likelier where people differ. */
const LIKELIHOODS: Readonly<Record<Exclude<Said, 'close'>, Omit<Reply, 'question' | 'said'>>> = {
  yes: { ifNo: 0, slope: 1, doubt: 0 },
  no: { ifNo: 1, slope: -1, doubt: 0 },
  probably: { ifNo: 0.1, slope: 0.7, doubt: 1 },
  'probably-not': { ifNo: 0.8, slope: -0.7, doubt: 1 },
  unsure: { ifNo: 0.6, slope: 0, doubt: 1.2 },
};

export function evidenceIn(worded: WordedTable, answers: readonly Answer[]): Evidence {
  const evidence: Evidence = { replies: [], guesses: [] };
  for (const answer of answers) {
    const { isQuestion, said } = answer;
    const position = positionOf(worded, answer);
    if (position === undefined) continue;
    if (!isQuestion) evidence.guesses.push({ thing: position, said });
    else if (said !== 'close') {
      const { ifNo, slope, doubt } = LIKELIHOODS[said];
      evidence.replies.push({ question: position, said, ifNo, slope, doubt });
    }
  }
  return evidence;
}

/** How likely a reply is from someone who says yes with this chance. */
export function likelihoodOf({ ifNo, slope, doubt }: Reply, chance: number): number {
  return ifNo + chance * (slope + doubt * (1 - chance));
}
