import { type Answer, type Surprise, sideOf, YES_SHARE } from '../answers.js';
import { cellOf } from '../changes/changed-table.js';
import { thingsNamed, type WordedTable, wordingOfQuestion } from '../changes/worded-table.js';
import { sideOfCell } from '../table/table.js';
import { believe, bestFitting, likeliestIn } from './belief.js';
import { ThingReader } from './chances.js';
import { evidenceIn } from './evidence.js';
import type { Learned } from './learned.js';
import type { TableModel } from './model.js';
import { rankQuestions } from './rank-questions.js';
import { updateFormulas } from './reliability.js';

// With step.ts and learning.ts, this is all of the engine that other folders use.

/** All that one server knows of a tree with a table, in one language. */
export interface TableKnowledge extends WordedTable<TableModel> {
  kind: 'table';
  learned: Learned;
}

/** An answer is a surprise when fewer people than this would give it. */
const SURPRISING_CHANCE = 0.25;

/** The likeliest first. */
export function likeliestThings(
  knowledge: TableKnowledge,
  answers: readonly Answer[],
  most: number,
): { thing: number; chance: number }[] {
  const belief = believe(knowledge.learned, evidenceIn(knowledge, answers));
  return likeliestIn(belief, most).items.map((at) => ({
    thing: belief.things[at] ?? 0,
    chance: belief.chances[at] ?? 0,
  }));
}

/** The questions that would tell the most after these answers, the best first. */
export function bestQuestions(knowledge: TableKnowledge, answers: readonly Answer[], most: number): number[] {
  const evidence = evidenceIn(knowledge, answers);
  const belief = believe(knowledge.learned, evidence);
  return rankQuestions(knowledge.learned, belief, evidence, false, most).map(({ question }) => question);
}

/** Of several things with this name, the one that fits the answers. */
export function findTableThing(
  knowledge: TableKnowledge,
  name: string,
  answers: readonly Answer[],
): number | undefined {
  return bestFittingThing(knowledge, thingsNamed(knowledge, name), answers);
}

export function bestFittingThing(
  knowledge: TableKnowledge,
  things: number[],
  answers: readonly Answer[],
): number | undefined {
  return things.length < 2
    ? things[0]
    : bestFitting(knowledge.learned, evidenceIn(knowledge, answers), things);
}

/** The most surprising first. Each goes against something that the table or a person has really said. */
export function tableSurprises(
  knowledge: TableKnowledge,
  thing: number,
  answers: readonly Answer[],
): Surprise[] {
  updateFormulas(knowledge.learned);
  const reader = new ThingReader(knowledge.learned).moveTo(thing);
  return evidenceIn(knowledge, answers)
    .replies.flatMap(({ question, said }) => {
      const expected = sideOfCell(cellOf(knowledge.changed, thing, question));
      const gap = Math.abs(Math.round(YES_SHARE[said]) - reader.chanceOfYes(question));
      const isSurprise = expected && (sideOf(said) ?? expected) !== expected && gap > 1 - SURPRISING_CHANCE;
      return isSurprise
        ? { gap, surprise: { question: wordingOfQuestion(knowledge, question), said, expected } }
        : [];
    })
    .sort((a, b) => b.gap - a.gap)
    .map(({ surprise }) => surprise);
}
