// The engine's quick loops, each checked against the plain sum that it stands for.
import { describe, expect, it } from 'vitest';
import { generateSurvey, playersFor, tableBy } from '../../../bench/guessing-people.js';
import { knowledgeOf, learnResults, play, tablePlayers } from '../../../bench/guessing-play.js';
import { afterLessons } from '../../../bench/guessing-teaching.js';
import { seededRandom } from '../../../src/games/bagels/solver/sampling.js';
import { questionCount } from '../../../src/knowledge/changes/changed-table.js';
import { guessPrompt } from '../../../src/knowledge/changes/worded-table.js';
import { adjusted } from '../../../src/knowledge/engine/adjustment.js';
import { BestFew } from '../../../src/knowledge/engine/best-few.js';
import { ThingReader } from '../../../src/knowledge/engine/chances.js';
import { evidenceIn, likelihoodOf } from '../../../src/knowledge/engine/evidence.js';
import { fitsOf } from '../../../src/knowledge/engine/fits.js';
import { learnAll } from '../../../src/knowledge/engine/learning.js';
import { modelOf } from '../../../src/knowledge/engine/model.js';
import { updateFormulas } from '../../../src/knowledge/engine/reliability.js';
import { spreadsOf } from '../../../src/knowledge/engine/spreads.js';
import { inBuckets, resultOf } from '../../../src/knowledge/results.js';
import { UNKNOWN } from '../../../src/knowledge/table/table.js';
import { Starters } from '../../../src/trees/starters/starters.js';

const { model } = await new Starters().load('animal.dat');
const random = seededRandom(7919);
const { knowledge, taught } = afterLessons(model, 20, random);
const { learned } = knowledge;
const playerFor = tablePlayers(model.table, random);
const rows = Array.from({ length: 30 }, (_row, at) => at * 25);
const results = rows.map((row) =>
  resultOf(`player ${row % 4}`, guessPrompt(knowledge, row), play(knowledge, playerFor(row)).answers),
);
learnResults(knowledge, results);
updateFormulas(learned);

function expectPlainFits(learned, replies) {
  const { weights } = fitsOf(learned, replies);
  const reader = new ThingReader(learned);
  for (const row of learned.changed.base.table.names.keys()) {
    reader.moveTo(row);
    const plain = replies.reduce((fit, one) => fit * likelihoodOf(one, reader.chanceOfYes(one.question)), 1);
    expect(weights[row] / plain).toBeCloseTo(1, 9);
  }
}

it('weighs each row of a new table by the product of its replies', () => {
  const survey = generateSurvey(600, 40, seededRandom(3));
  // A run that is longer than one byte can count.
  for (const cells of survey.cells.slice(0, 400)) cells.splice(0, 40, ...survey.cells[0]);
  const own = knowledgeOf(modelOf(tableBy(survey, [0, 1, 2])));
  for (const player of playersFor(survey, 3).slice(0, 5))
    expectPlainFits(own.learned, evidenceIn(own, play(own, player).answers).replies);
});

describe('a table with lessons and learned games', () => {
  it('weighs each row by the product of its replies, one to a taught question included', () => {
    for (const player of taught.slice(0, 5)) {
      const { replies } = evidenceIn(knowledge, play(knowledge, player).answers);
      expectPlainFits(learned, [
        ...replies,
        { ...replies[0], question: questionCount(knowledge.changed) - 1 },
      ]);
    }
  });

  it('finds the variance of the answers to each question, and none for one that was asked', () => {
    const things = rows.slice(0, 8).map((row, at) => ({ thing: row, row, weight: (at + 1) / 36 }));
    const { replies } = evidenceIn(knowledge, play(knowledge, playerFor(0)).answers.slice(0, 1));
    const spreads = spreadsOf(learned, things, { replies, guesses: [] });
    expect(spreads[replies[0].question]).toBe(0);
    const { cells, questions } = model.table;
    const reader = new ThingReader(learned);
    for (const question of questions.keys()) {
      const hasBlank = things.some(({ row }) => cells[row * questions.length + question] === UNKNOWN);
      if (hasBlank || question === replies[0].question) continue;
      // It leaves out the bounds on a chance.
      const chanceFor = (row) => {
        const usual = reader.moveTo(row).tableChance(question, learned.formulas);
        const adjustment = learned.byThing.get(row)?.get(question);
        return adjustment === undefined ? usual : adjusted(usual, adjustment);
      };
      const mean = (power) =>
        things.reduce((sum, { row, weight }) => sum + weight * chanceFor(row) ** power, 0);
      expect(spreads[question], questions[question]).toBeCloseTo(mean(2) - mean(1) ** 2, 6);
    }
  });

  it('learns the same from stored games in pieces, with nothing left for the first move', async () => {
    const again = await learnAll(knowledge.changed, inBuckets(results));
    expect(again.reliability?.pending.size).toBe(0);
    expect(again.formulas).toEqual(learned.formulas);
    expect(again.formulas).not.toEqual(model.formulas);
    expect(again.byThing).toEqual(learned.byThing);
  });
});

it("keeps sharing the table's formulas until a second player has played", () => {
  const own = knowledgeOf(model);
  const byOne = results.map((result) => ({ ...result, player: 'first' }));
  learnResults(own, byOne);
  updateFormulas(own.learned);
  expect(own.learned.formulas).toBe(model.formulas);
  learnResults(own, [...byOne, { ...results[0], player: 'second' }]);
  updateFormulas(own.learned);
  expect(own.learned.formulas).not.toEqual(model.formulas);
});

it('keeps the same best few as a sort would, with the earlier of two equals first', () => {
  for (const size of [1, 5, 12, 200]) {
    const scores = Array.from({ length: 100 }, () => Math.floor(random() * 40));
    const best = new BestFew(size, 3);
    for (const [item, score] of scores.entries()) best.offer(item, score);
    const sorted = [...scores.keys()]
      .filter((item) => scores[item] > 3)
      .sort((a, b) => scores[b] - scores[a]);
    expect(best.items).toEqual(sorted.slice(0, size));
    expect(best.total).toBe(sorted.slice(0, size).reduce((sum, item) => sum + scores[item], 0));
  }
});
