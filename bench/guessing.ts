// Win rates and speed of the Twenty Questions engine. Usage: guessing.js [file of people's answers]
import { readFileSync } from 'node:fs';
import { seededRandom } from '../src/games/bagels/solver/sampling.js';
import { treeOfNewTable } from '../src/knowledge/changes/to-tree.js';
import { learn } from '../src/knowledge/engine/learning.js';
import { modelOf, type TableModel } from '../src/knowledge/engine/model.js';
import { findThing, type Knowledge, nextStep } from '../src/knowledge/knowledge.js';
import { addResult, bucketOf, type GameResult, resultOf } from '../src/knowledge/results.js';
import type { Table } from '../src/knowledge/table/table.js';
import { indexTree } from '../src/knowledge/walked/tree-knowledge.js';
import { Starters } from '../src/trees/starters/starters.js';
import {
  generateSurvey,
  playersFor,
  readSurvey,
  type Survey,
  tableBy,
  withThingsShuffled,
} from './guessing-people.js';
import { plainBayes } from './guessing-plain-bayes.js';
import {
  knowledgeOf,
  meanQuestions,
  type Played,
  type Player,
  percentWon,
  play,
  popularRow,
  tablePlayers,
} from './guessing-play.js';
import { afterLessons, afterLies, lessonFrom, usualGames } from './guessing-teaching.js';

const PEOPLE = [0, 1, 2, 3];
const TRAINING_GAMES = 600;
const SEEDS = [1_000_003, 2_000_029, 3_000_017];
const ORDER_SEEDS = Array.from({ length: 20 }, (_seed, at) => 1_000_003 * (at + 1));
const GAMES_PER_SEED = 2000;

type Random = () => number;
type Figures = Record<string, number>;
type Method = (table: Table, training: Player[]) => (player: Player) => Played;

function meanOverSeeds(measure: (random: Random) => Figures, seeds: number[] = SEEDS): Figures {
  const runs = seeds.map((seed) => measure(seededRandom(seed)));
  const mean = (name: string): number => runs.reduce((sum, run) => sum + (run[name] ?? 0), 0) / runs.length;
  return Object.fromEntries(
    Object.keys(runs[0] ?? {}).map((name) => [name, Number(mean(name).toPrecision(3))]),
  );
}

const METHODS: Record<string, Method> = {
  'walked tree'(table) {
    const tree = treeOfNewTable(table, 'en');
    return (player) => play({ kind: 'tree', tree, index: indexTree(tree), results: [] }, player);
  },
  'plain Bayes': plainBayes,
  engine(table, training) {
    const knowledge = knowledgeOf(modelOf(table));
    const buckets: GameResult[][] = [];
    for (const [game, player] of training.entries()) {
      const guess = findThing(knowledge, player.thing) ?? { text: player.thing, isQuestion: false };
      const result = resultOf(`player ${game}`, guess, play(knowledge, player).answers);
      const bucket = addResult(buckets[bucketOf(result)] ?? [], result);
      buckets[bucketOf(result)] = bucket;
      learn(knowledge.learned, bucketOf(result), bucket);
    }
    return (player) => play(knowledge, player);
  },
};

/** Each person plays every thing once, against what `setUp` makes of the other three. */
function winRates(survey: Survey, setUp: (others: number[]) => Parameters<Method>): Figures {
  const rates = Object.entries(METHODS).map(([name, method]) => {
    const games = PEOPLE.flatMap((person) =>
      playersFor(survey, person).map(method(...setUp(PEOPLE.filter((other) => other !== person)))),
    );
    return [name, Number(percentWon(games).toFixed(1))];
  });
  return Object.fromEntries(rates);
}

/** Ties go by the order of a table's rows, and one order can be several points luckier than another. */
function untrainedRates(survey: Survey, authors: number): Figures {
  return meanOverSeeds((random) => {
    const shuffled = withThingsShuffled(survey, random);
    return winRates(shuffled, (others) => [tableBy(shuffled, others.slice(0, authors)), []]);
  }, ORDER_SEEDS);
}

function trainingGames(survey: Survey, people: number[], random: Random): Player[] {
  const turns = people.flatMap((person) => playersFor(survey, person));
  return Array.from(
    { length: TRAINING_GAMES },
    () => turns[Math.floor(random() * turns.length)] ?? [],
  ).flat();
}

/** The time that each move of these games takes. */
function moveTimes(knowledge: Knowledge, games: readonly Played[]): Figures {
  const times = games
    .slice(0, 200)
    .flatMap(({ answers }) => answers.map((_answer, turn) => answers.slice(0, turn + 1)))
    .map((answers) => {
      const start = performance.now();
      nextStep(knowledge, answers);
      return performance.now() - start;
    })
    .sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(share * times.length)] ?? 0;
  return { 'median move, ms': at(0.5), '99th percentile, ms': at(0.99) };
}

function selfPlay(model: TableModel, random: Random): Figures {
  const { table } = model;
  const [knowledge, playerFor] = [knowledgeOf(model), tablePlayers(table, random)];
  const games = Array.from({ length: GAMES_PER_SEED }, () =>
    play(knowledge, playerFor(popularRow(table, random))),
  );
  return {
    '% by popularity': percentWon(games),
    '% by 25': (100 * games.filter(({ found }) => found).length) / games.length,
    '% all alike': percentWon(usualGames(knowledge, GAMES_PER_SEED, random)),
    'mean questions': meanQuestions(games),
    ...moveTimes(knowledge, games),
  };
}

function teaching(model: TableModel, random: Random): Figures {
  const won = (knowledge: ReturnType<typeof knowledgeOf>): number =>
    percentWon(usualGames(knowledge, GAMES_PER_SEED, random));
  const dog = tablePlayers(model.table, random)(model.table.names.indexOf('dog'));
  const questionsForDog = (knowledge: Knowledge): number =>
    meanQuestions(Array.from({ length: 200 }, () => play(knowledge, dog)));
  const furLesson = lessonFrom(knowledgeOf(model), { ...dog, thing: 'zork', kinds: [] }, 'Does it have fur');
  const [some, many] = [afterLessons(model, 600, random), afterLessons(model, 2000, random)];
  return {
    'questions for a dog': questionsForDog(knowledgeOf(model)),
    'the same, after a lesson that a dog has no fur': questionsForDog(knowledgeOf(model, furLesson)),
    '% won': won(knowledgeOf(model)),
    "% after one liar's 100 games": won(afterLies(model, 100, random)),
    '% after 600 lessons': won(some.knowledge),
    '% of those 600, by another player': percentWon(
      some.taught.map((player) => play(some.knowledge, player)),
    ),
    '% after 2,000 lessons': won(many.knowledge),
  };
}

const [file] = process.argv.slice(2);
const survey = file ? readSurvey(readFileSync(file, 'utf8')) : generateSurvey(150, 400, seededRandom(20));
console.log(`% won within 20 questions: ${survey.names.length} things, ${file ?? 'generated answers'}`);
console.table({
  'table by three people, the fourth playing': untrainedRates(survey, 3),
  "one person's sheet": untrainedRates(survey, 1),
  [`the same after ${TRAINING_GAMES} games by two others`]: meanOverSeeds((random) =>
    winRates(survey, (others) => [
      tableBy(survey, others.slice(0, 1)),
      trainingGames(survey, others.slice(1), random),
    ]),
  ),
});

console.log(`Played from their own tables, with 4% wrong and 4% Not sure. Means of ${SEEDS.length} seeds.`);
const starters = new Starters();
const rows: Record<string, Figures> = {};
for (const name of starters.names) {
  const { model } = await starters.load(name);
  const size = `${model.table.names.length} x ${model.table.questions.length}`;
  rows[`${name}, ${size}`] = meanOverSeeds((random) => selfPlay(model, random));
}
console.table(rows);

console.log('Teaching animal.dat, every thing equally often');
const { model: animal } = await starters.load('animal.dat');
console.table(meanOverSeeds((random) => teaching(animal, random)));

console.log('anything.dat after 2,000 lessons');
const random = seededRandom(20);
const { knowledge } = afterLessons((await starters.load('anything.dat')).model, 2000, random);
console.table(moveTimes(knowledge, usualGames(knowledge, 200, random)));
