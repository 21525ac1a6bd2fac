import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTree } from '../../../src/games/twenty/dat-read.js';
import { planLesson } from '../../../src/games/twenty/lesson.js';
import { asked, guessOf, nameKey } from '../../../src/games/twenty/phrasing.js';
import { lessonFinder, withoutLessons } from '../../../src/games/twenty/tree-edits.js';
import { walk } from '../../../src/games/twenty/walk.js';
import { isRude, refuseLinksAndMentions } from '../../../src/trees/screening.js';
import { treeName } from '../../../src/trees/tree-name.js';
import { ZOO } from '../../support/zoo.js';
import { trees } from './arbitraries.js';

function play(tree, say) {
  const replies = [];
  for (;;) {
    const { node, isStumped } = walk(tree, replies);
    if (isStumped) return { replies, rival: tree.text(node) };
    replies.push({ ...tree.entries[node], said: tree.isQuestion(node) ? say(replies.length) : 'no' });
  }
}

describe('phrasing', () => {
  it.each([
    ['chicken', 'Is it a chicken?'],
    ['owl', 'Is it an owl?'],
    ['unicorn', 'Is it a unicorn?'],
    ['hourglass', 'Is it an hourglass?'],
    ['ewe', 'Is it a ewe?'],
    ['France', 'Is it France?'],
    ['An Owl', 'Is it an Owl?'],
    ['the Netherlands', 'Is it the Netherlands?'],
    ['is it a chicken??', 'Is it a chicken?'],
    ['Is it water', 'Is it water?'],
    ['my dog', 'Is it my dog?'],
    ['猫', 'Is it 猫?'],
  ])('guesses %s as "%s"', (answer, question) => {
    expect(asked(guessOf(answer))).toBe(question);
  });

  it('matches names regardless of case, article and punctuation', () => {
    const keys = ['blue-footed booby', 'A Blue Footed Booby!', 'Is it the "bluefooted" boobý?'].map(nameKey);
    expect(new Set(keys).size).toBe(1);
    expect(new Set(['ant', 'a nt eater', 'antelope', '🦉', '🐈', '???', '!!!'].map(nameKey)).size).toBe(7);
  });
});

describe('walking', () => {
  it('ends within five guesses, whatever is said and however entries repeat', () => {
    const said = fc.array(fc.constantFrom('yes', 'no', 'unsure'));
    fc.assert(
      fc.property(trees(fc.constantFrom('a', 'b', 'c')), said, (tree, script) => {
        const { replies } = play(tree, (turn) => script[turn] ?? 'unsure');
        expect(replies.filter(({ isQuestion }) => !isQuestion).length).toBeLessThanOrEqual(5);
        expect(replies.length).toBeLessThanOrEqual(tree.entries.length);
      }),
    );
  });

  it('is brief on a lopsided tree when the player is never sure', () => {
    const chain = readTree(Buffer.from(`${'#Q:q\n'.repeat(50_000)}${'a\n'.repeat(50_001)}`));
    expect(play(chain, () => 'unsure').replies).toHaveLength(10);
  });
});

it('undoes any lessons, in any order, leaving exactly the others', () => {
  const zoo = readTree(Buffer.from(ZOO));
  const plan = fc.record({ turns: fc.array(fc.constantFrom('yes', 'no')), isUndone: fc.boolean() });
  fc.assert(
    fc.property(fc.array(plan), (plans) => {
      let tree = zoo;
      const lessons = plans.map(({ turns, isUndone }, index) => {
        const { replies, rival } = play(tree, (turn) => turns[turn] ?? 'no');
        const lesson = { name: `name ${index}`, question: `question ${index}`, rival };
        tree = planLesson(tree, { lesson, replies, insist: false }).tree;
        expect(planLesson(tree, { lesson, replies, insist: true })).toEqual({ kind: 'learned' });
        return { ...lesson, isUndone };
      });
      const undo = (chosen) => {
        tree = withoutLessons(tree, chosen.map(lessonFinder(tree, chosen)));
      };
      for (const lesson of lessons.filter(({ isUndone }) => isUndone)) undo([lesson]);
      const kept = lessons.filter(({ isUndone }) => !isUndone);
      expect(kept.map(lessonFinder(tree, kept))).not.toContain(undefined);
      undo(kept);
      expect(tree).toEqual(zoo);
    }),
  );
});

describe('screening', () => {
  it.each([
    'titmouse',
    'cockatoo',
    'sperm whale',
    'blue-footed booby',
    'great tit',
    'shih tzu',
    'shiitake',
    'Scunthorpe',
  ])('lets %s through', (name) => expect(isRude(name)).toBe(false));

  it.each(['fuck', 'sh1t', 'great tit of a shithead'])('flags %s', (text) => expect(isRude(text)).toBe(true));

  it.each([
    'https://a.example',
    'steam://run/1',
    'discord.gg/x',
    'ｗｗｗ.example.com',
    '@everyone',
    '<@1>',
    '<@&1>',
    '<#1>',
  ])('refuses %s', (text) => expect(() => refuseLinksAndMentions(`see ${text}`)).toThrow(/link|mention/));

  it.each(['St. Bernard', 'T.rex', 'is it over 1.5 m', 'meet @ noon'])('accepts %s', (text) =>
    expect(() => refuseLinksAndMentions(text)).not.toThrow(),
  );
});

describe('tree names', () => {
  it.each([
    ['../../Out Side.DAT', 'out-side.dat'],
    ['C:\\Users\\me\\zoo.dat.txt', 'zoo.dat'],
    ['Pin\u0303ata.txt', 'piñata.dat'],
    ['Животные', 'животные.dat'],
    ['NUL.dat', 'nul-tree.dat'],
    ['@everyone `x`\u202e.dat', 'everyone-x.dat'],
  ])('makes %s into %s', (file, name) => expect(treeName(file)).toBe(name));

  it.each(['.dat', '..', '🦉.txt'])('refuses %s', (file) =>
    expect(() => treeName(file)).toThrow('needs a name'),
  );
});

describe.each([
  ['animal.dat', 400],
  ['countries.dat', 193],
  ['elements.dat', 118],
])('the starter %s', (file, fewest) => {
  const tree = readTree(readFileSync(`trees/${file}`));
  const answers = tree.entries.filter(({ isQuestion }) => !isQuestion).map(({ text }) => text);

  it('is large enough, without duplicates or flagged words', () => {
    expect(answers.length).toBeGreaterThanOrEqual(fewest);
    expect(new Set(answers.map(nameKey)).size).toBe(answers.length);
    expect(answers.filter(isRude)).toEqual([]);
  });

  it('is shallow and balanced', () => {
    expect(tree.depths().deepest).toBeLessThanOrEqual(19);
    expect(tree.depths().mean).toBeLessThanOrEqual(Math.log2(answers.length) + 2);
  });
});
