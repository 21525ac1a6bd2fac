import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateSurvey, playersFor, tableBy } from '../../../bench/guessing-people.js';
import {
  knowledgeOf,
  learnResults,
  type Player,
  percentWon,
  play,
  tablePlayers,
} from '../../../bench/guessing-play.js';
import { afterLessons, afterLies, lessonFrom, usualGames } from '../../../bench/guessing-teaching.js';
import { seededRandom } from '../../../src/games/bagels/solver/sampling.js';
import type { Answer, Said } from '../../../src/knowledge/answers.js';
import { modelOf } from '../../../src/knowledge/engine/model.js';
import { type Knowledge, nextStep } from '../../../src/knowledge/knowledge.js';
import { addResult, type GameResult, withoutPlayer } from '../../../src/knowledge/results.js';
import { Starters } from '../../../src/trees/starters/starters.js';
import { ofTable, record, resultsOf, said } from '../knowledge.js';
import { tableOf } from '../table/tables.js';

const survey = generateSurvey(160, 120, seededRandom(11));
const table = tableBy(
  { ...survey, names: survey.names.slice(0, 120), cells: survey.cells.slice(0, 120) },
  [1],
);
const model = modelOf(table);
const fresh = () => knowledgeOf(model);
const author = playersFor(survey, 1).slice(0, 120);

const playAll = (knowledge: Knowledge, players: Player[]) => players.map((player) => play(knowledge, player));
const playAndRecord = (knowledge: Knowledge, id: string, player: Player) =>
  record(knowledge, id, player.thing, play(knowledge, player).answers);
const lying = ({ thing, reply }: Player, lies: () => boolean): Player => ({
  thing,
  reply: (text) => ((reply(text) === 'yes') !== lies() ? 'yes' : 'no'),
});

/** Loses a game, and teaches the thing as `name`. */
function taught(teacher: Player, name: string): { knowledge: Knowledge; player: Player } {
  const player: Player = {
    thing: name,
    reply: (text) => (text === 'Does it whirr' ? 'yes' : teacher.reply(text)),
  };
  return { knowledge: knowledgeOf(model, lessonFrom(fresh(), player, 'Does it whirr')), player };
}

describe('learning from play', () => {
  it('finds a taught thing in the next game, whether it is new, a twin of a known one, or nonsense', () => {
    const random = seededRandom(5);
    const nonsense = [...new Array(20)].map((): Player => {
      const replies = new Map(
        table.questions.map((text): [string, Said] => [text, random() < 0.4 ? 'yes' : 'no']),
      );
      return { thing: '', reply: (text) => replies.get(text) ?? 'no' };
    });
    const isMissed = (teacher: Player) => {
      const { knowledge, player } = taught(teacher, 'gizmo');
      return !play(knowledge, player).found;
    };
    // Over many surveys, about one in 200 is missed.
    const plausible = [...playersFor(survey, 2).slice(120), ...author.slice(0, 20)];
    expect(plausible.filter(isMissed).length).toBeLessThanOrEqual(1);
    // Nothing can be told of answers at random but the ones that the teacher was asked, and one in 40 is missed.
    expect(nonsense.filter(isMissed).length).toBeLessThanOrEqual(2);
  });

  it("wins more for a new person after other people's games", () => {
    const knowledge = fresh();
    const newcomer = playersFor(survey, 3).slice(0, 120);
    const before = percentWon(playAll(knowledge, newcomer));
    for (const [round, person] of [0, 2, 0, 2].entries()) {
      for (const player of playersFor(survey, person).slice(0, 120))
        playAndRecord(knowledge, `${round}${player.thing}`, player);
    }
    expect(percentWon(playAll(knowledge, newcomer))).toBeGreaterThan(before + 5);
  });

  it('learns that people answer a question otherwise, and expects that for things that nobody has played', () => {
    const rows = [...new Array(40).keys()].map(
      (row) => `thing ${row},${row % 2},${row % 2},${row < 20 ? 1 : 0},1,1,1`,
    );
    const knowledge = ofTable(tableOf('name,Vague,Clear,Early,A,B,C', ...rows));
    expect(nextStep(knowledge, [said('Early', 'no')]).prompt.text).toBe('Vague');
    for (let game = 0; game < 40; game++) {
      const row = game % 20;
      const usual = ['Early', 'A', 'B', 'C'].map((text) => said(text, 'yes'));
      record(knowledge, `player ${game}`, `thing ${row}`, [
        said('Vague', 'no'),
        said('Clear', row % 2 ? 'yes' : 'no'),
        ...usual,
      ]);
    }
    expect(nextStep(knowledge, [said('Early', 'no')]).prompt.text).toBe('Clear');
  });

  it("lets several players outvote one thing's cell, but not one player", () => {
    const knowledge = ofTable(
      tableOf('name,popularity,Swims,A,B,C', 'dog,1,n,y,y,y', 'otter,1,sometimes,y,y,y'),
    );
    const answers = ['Swims', 'A', 'B', 'C'].map((text) => said(text, 'yes'));
    for (let game = 0; game < 20; game++) record(knowledge, 'ada', 'dog', answers);
    expect(nextStep(knowledge, answers).prompt.text).toBe('otter');
    for (let game = 0; game < 8; game++) record(knowledge, `player ${game}`, 'dog', answers);
    expect(nextStep(knowledge, answers).prompt.text).toBe('dog');
  });

  it('guesses sooner what several people think of, but lets no one player outweigh them', () => {
    const knowledge = ofTable(tableOf('name,Barks', 'dingo,y', 'jackal,y', 'dog,y', 'cat,n'));
    const answers: Answer[] = [{ text: 'Barks', isQuestion: true, said: 'yes' }];
    for (const id of ['ada', 'ben', 'cy']) record(knowledge, id, 'dog', answers);
    for (let game = 0; game < 100; game++) record(knowledge, 'troll', 'jackal', answers);
    expect(nextStep(knowledge, answers)).toMatchObject({ prompt: { text: 'dog' } });
  });

  it.each([1, 0.3])(
    'is not spoiled by one player who lies on %d of their answers, and forgets them',
    (rate) => {
      const knowledge = fresh();
      const random = seededRandom(9);
      const before = playAll(knowledge, author);
      for (const player of [...author, ...author, ...author]) {
        playAndRecord(
          knowledge,
          'troll',
          lying(player, () => random() < rate),
        );
      }
      expect(percentWon(playAll(knowledge, author))).toBeGreaterThan(percentWon(before) - 3);

      learnResults(knowledge, withoutPlayer(resultsOf(knowledge), 'troll'));
      expect(playAll(knowledge, author)).toEqual(before);
    },
  );

  it('knows the same after a restart, and leaves other servers alone', () => {
    const untouched = playAll(fresh(), author);
    const knowledge = fresh();
    const playerFor = tablePlayers(table, seededRandom(2), 0.1);
    for (let game = 0; game < 400; game++)
      playAndRecord(knowledge, `player ${game % 7}`, playerFor((game * game) % 120));
    const restarted = fresh();
    learnResults(restarted, JSON.parse(JSON.stringify(resultsOf(knowledge))));
    expect(playAll(restarted, author)).toEqual(playAll(knowledge, author));
    expect(playAll(restarted, author)).not.toEqual(untouched);
    expect(playAll(fresh(), author)).toEqual(untouched);
  });
});

describe('teaching the animal starter', async () => {
  const { model: animal } = await new Starters().load('animal.dat');
  const won = (knowledge) => percentWon(usualGames(knowledge, 770, seededRandom(77)));
  const before = won(knowledgeOf(animal));

  it('is not spoiled by one player who answers for one animal and names another', () => {
    expect(won(afterLies(animal, 100, seededRandom(5)))).toBeGreaterThan(before - 4);
  });

  it('keeps its own animals through 200 lessons, and finds the taught ones for a player who slips', () => {
    const { knowledge, taught: players } = afterLessons(animal, 200, seededRandom(5));
    expect(won(knowledge)).toBeGreaterThan(before - 4);
    expect(percentWon(playAll(knowledge, players))).toBeGreaterThan(70);
  });
});

describe('stored results', () => {
  const result = (player: string, thing: number): GameResult => ({ player, thing, answers: '' });

  it('stay within their bounds', () => {
    const games = fc.array(fc.tuple(fc.nat(20), fc.nat(5)), { minLength: 150, maxLength: 200 });
    fc.assert(
      fc.property(games, (list) => {
        const bucket = list
          .map(([player, thing]) => result(`${player}`, thing))
          .reduce<GameResult[]>(addResult, []);
        expect(bucket.length).toBeLessThanOrEqual(40);
        for (const { player, thing } of bucket) {
          const ofThing = bucket.filter((other) => other.thing === thing);
          expect(ofThing.length).toBeLessThanOrEqual(12);
          expect(ofThing.filter((other) => other.player === player).length).toBeLessThanOrEqual(3);
        }
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it("cannot be pushed out by one player's games", () => {
    const honest = [...new Array(30).keys()].map((at) => result(`player ${at}`, at % 3));
    const flood = [...new Array(500).keys()].map((at) => result('troll', at % 50));
    expect(withoutPlayer(flood.reduce<GameResult[]>(addResult, honest), 'troll')).toEqual(honest);
  });
});
