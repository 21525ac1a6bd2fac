import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../../bench/guessing-play.js';
import { lessonFrom } from '../../../bench/guessing-teaching.js';
import { applyChange, withChanges } from '../../../src/knowledge/changes/apply.js';
import { cellOf, questionsIn, thingsIn } from '../../../src/knowledge/changes/changed-table.js';
import { compareTables } from '../../../src/knowledge/changes/compare-tables.js';
import { compareTrees } from '../../../src/knowledge/changes/compare-trees.js';
import { correcting, removing, renaming, retiring, rewording } from '../../../src/knowledge/changes/edits.js';
import { tableWithChanges } from '../../../src/knowledge/changes/to-table.js';
import { treeOfNewTable, treeOfTable } from '../../../src/knowledge/changes/to-tree.js';
import { nameOf, questionWorded } from '../../../src/knowledge/changes/worded-table.js';
import { writeTree } from '../../../src/knowledge/dat/write.js';
import { lessonEdit } from '../../../src/knowledge/engine/lesson.js';
import { findThing, surprises } from '../../../src/knowledge/knowledge.js';
import { lookalikes } from '../../../src/knowledge/table/lookalikes.js';
import { readTable } from '../../../src/knowledge/table/read.js';
import { splitRows } from '../../../src/knowledge/table/splits.js';
import { sideOfCell, UNKNOWN } from '../../../src/knowledge/table/table.js';
import { writeTable } from '../../../src/knowledge/table/write.js';
import { ofTable, said, thinkingOf, treeOf } from '../knowledge.js';
import { anyTable, bitsTable, cellsOf, tableOf } from '../table/tables.js';

const zoo = tableOf('name,also,Flies,Barks', 'owl,,y,n', 'dog,hound,n,y', 'cat,,n,n');
const kinds = tableOf('name,kind of,Barks,Curly', 'dog,,y,n', 'poodle,dog,,y', 'basenji,dog,n,', 'cat,,n,n');
const treeFor = (worded) => treeOfTable(worded, splitRows(worded.changed.base.table, worded.changed.retired));
const download = (worded) => writeTable(tableWithChanges(worded, 0));
const changesOf = (edits) => edits.flatMap(({ changes }) => changes);

/** A table after any run of lessons, corrections, rewordings, removals and retirements. */
const anyChanged = fc
  .tuple(
    anyTable,
    fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat(), fc.constantFrom(0, 100, 50)), { maxLength: 12 }),
  )
  .map(([table, steps]) => {
    const changes = [];
    for (const [step, [kind, one, other, cell]] of steps.entries()) {
      const now = ofTable(table, changes);
      const [things, questions] = [thingsIn(now.changed), questionsIn(now.changed)];
      const [thing, question] = [things[one % things.length], questions[other % questions.length]];
      const answers = [said(table.questions[other % table.questions.length], cell ? 'yes' : 'no')];
      const teach = () =>
        lessonEdit(now, { name: `new ${step}`, question: `Lesson ${step % 4}`, rival: '' }, thing, answers);
      const edits = [
        teach,
        teach,
        () => correcting(now, thing, question, cell),
        () => renaming(now, thing, `renamed ${step}`),
        () => rewording(now, question, `Reworded ${step}`),
        () => (things.length > 1 ? removing(now, thing) : teach()),
        () => (questions.length > 1 ? retiring(now, question) : teach()),
      ];
      changes.push(...edits[kind]().changes);
    }
    return Object.assign(() => ofTable(table, changes), { changes });
  });

it('adds changes to a changed table as if all were applied afresh, and leaves that table as it was', () => {
  fc.assert(
    fc.property(anyChanged, fc.nat(), (make, split) => {
      const { base } = make().changed;
      // Twice over, so that a later change adds to the lists that an earlier one began.
      const kind = { kind: 'describe', thing: base.thingIds[0], details: { broader: base.thingIds.at(-1) } };
      const all = [kind, ...make.changes, kind, ...make.changes];
      const at = split % all.length;
      const before = withChanges(base, all.slice(0, at));
      expect(withChanges(base, all.slice(at), before)).toEqual(withChanges(base, all));
      expect(before).toEqual(withChanges(base, all.slice(0, at)));
    }),
  );
});

describe('the tree that is written from a table', () => {
  it('holds every thing once, on no side that its cells go against, and asks no retired question', () => {
    fc.assert(
      fc.property(anyChanged, (fresh) => {
        const worded = fresh();
        const [tree, things] = [treeFor(worded), thingsIn(worded.changed)];
        expect(tree.texts('answers').sort()).toEqual(things.map((thing) => nameOf(worded, thing)).sort());
        for (const thing of things) {
          const [node] = tree.nodesOf({ text: nameOf(worded, thing), isQuestion: false });
          for (const above of tree.ancestors(node)) {
            const question = questionWorded(worded, tree.text(above));
            const cell = question === undefined ? UNKNOWN : cellOf(worded.changed, thing, question);
            expect(sideOfCell(cell)).not.toBe(node < tree.no(above) ? 'no' : 'yes');
            expect(worded.changed.retired.has(question)).toBe(false);
          }
        }
        expect(compareTrees(worded, { before: tree, after: tree })).toEqual([]);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('is as shallow as the table allows', () => {
    expect(treeOfNewTable(bitsTable(), 'en').depths().deepest).toBe(5);
  });

  it.each([
    ['en', 'In the alphabet, does its name come before "wolf"?'],
    ['es', 'En el alfabeto, ¿va su nombre antes de «wolf»?'],
  ])('parts rows that look alike by the alphabet, in %s', (language, question) => {
    const table = tableOf('name,Flies', 'wolf,n', 'owl,y', 'dog,rarely');
    expect(lookalikes(table)).toEqual([['wolf', 'dog']]);
    const tree = treeOfNewTable(table, language);
    expect([2, 3, 4].map((node) => tree.text(node))).toEqual([question, 'dog', 'wolf']);
  });
});

describe('a lesson', () => {
  const taught = (question: string, ...yeses: string[]) =>
    ofTable(zoo, lessonFrom(ofTable(zoo), thinkingOf('seal', ...yeses), question));

  it('says what its teacher said, and nothing for the other things', () => {
    const knowledge = ofTable(zoo);
    const { changes } = lessonEdit(knowledge, { name: 'seal', question: 'Swims', rival: 'dog' }, 1, [
      said('Barks', 'yes'),
    ]);
    const after = ofTable(zoo, changes);
    expect(cellsOf(tableWithChanges(after, 0))).toEqual([
      [100, 0, UNKNOWN],
      [0, 100, 0],
      [0, 0, UNKNOWN],
      [UNKNOWN, 100, 100],
    ]);
    const answers = [said('Flies', 'yes'), said('Barks', 'no')];
    expect(surprises(after, findThing(after, 'seal'), answers)).toEqual([
      { question: 'Barks', said: 'no', expected: 'yes' },
    ]);
  });

  it("never overrules the table's cell for its rival", () => {
    const after = taught('Barks', 'Barks');
    expect(cellsOf(tableWithChanges(after, 0)).slice(0, 3)).toEqual(cellsOf(zoo));
    expect(play(after, thinkingOf('dog', 'Barks')).won).toBe(true);
  });
});

it("carries a correction to the finer kinds that followed the thing's cell", () => {
  const knowledge = ofTable(kinds);
  for (const change of correcting(knowledge, 0, 0, 80).changes) applyChange(knowledge.changed, change);
  expect(cellsOf(tableWithChanges(knowledge, 0)).map(([barks]) => barks)).toEqual([80, 80, 0, 0]);
});

describe('a hand edit of the .dat file', () => {
  const edited = (...lines: string[]) => {
    const worded = ofTable(zoo);
    const edits = compareTrees(worded, { before: treeFor(worded), after: treeOf(...lines) });
    return { summaries: edits.map(({ summary }) => summary), knowledge: ofTable(zoo, changesOf(edits)) };
  };

  it('removes a thing', () => {
    const { summaries, knowledge } = edited('#Q:Flies', 'owl', 'cat');
    expect(summaries).toEqual([{ kind: 'remove', text: 'dog', answers: 1 }]);
    expect(findThing(knowledge, 'hound')).toBeUndefined();
    expect(play(knowledge, thinkingOf('dog', 'Barks')).found).toBe(false);
  });

  it('adds things on either side of a question, and they stay there', () => {
    const lines = [
      '#Q:Flies',
      '#Q:Hoots',
      'owl',
      'bat',
      '#Q:Barks',
      'dog',
      '#Q:Swims',
      '#Q:Bites',
      'shark',
      'fish',
      'cat',
    ];
    const { knowledge } = edited(...lines);
    expect(String(writeTree(treeFor(knowledge)))).toBe(`${lines.join('\n')}\n`);
    for (const player of [thinkingOf('bat', 'Flies'), thinkingOf('shark', 'Swims', 'Bites')])
      expect(play(knowledge, player).won).toBe(true);
  });

  it('rewords a thing and a question, which keep their cells', () => {
    const { knowledge } = edited('#Q:Has wings', 'eagle', '#Q:Barks', 'dog', 'cat');
    const table = tableWithChanges(knowledge, 0);
    expect(table).toMatchObject({ names: ['eagle', 'dog', 'cat'], questions: ['Has wings', 'Barks'] });
    expect(cellsOf(table)).toEqual(cellsOf(zoo));
  });

  it('means nothing by a move', () => {
    expect(edited('#Q:Flies', 'dog', '#Q:Barks', 'owl', 'cat').summaries).toEqual([]);
  });
});

describe('a download that is uploaded again', () => {
  const corrected = (worded, change: (csv: string) => string) =>
    compareTables(
      worded,
      tableWithChanges(worded, 0),
      readTable(Buffer.from(change(String(download(worded))))),
    );

  it('changes nothing when it is unchanged', () => {
    fc.assert(
      fc.property(anyChanged, (fresh) => {
        expect(corrected(fresh(), (csv) => csv)).toEqual([]);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it.each([
    [
      'a cell, and not the kinds that follow it',
      (csv) => csv.replace('dog,,1,,yes', 'dog,,1,,usually'),
      ['correct dog'],
    ],
    ['a name', (csv) => csv.replace('cat,', 'lynx,'), ['reword lynx']],
    ['a heading', (csv) => csv.replace('Curly', 'Is it curly'), ['reword Is it curly']],
    ['a popularity', (csv) => csv.replace('cat,,1', 'cat,,9'), ['correct cat']],
    ['a deleted row', (csv) => csv.replace(/^cat.*\r\n/m, ''), ['remove cat']],
    [
      'a row that was copied to make another',
      (csv) => csv.replace(/^cat(.*\r\n)/m, 'lion$1cat$1'),
      ['add lion'],
    ],
    ['rows in another order', (csv) => csv.replace(/^(poodle.*\r\n)(basenji.*\r\n)/m, '$2$1'), []],
    ['a deleted column', (csv) => csv.replace(/,[^,\n]*(,[^,\n]*\r\n)/g, '$1'), ['retire Curly']],
    [
      'a new column',
      (csv) => csv.replace(',id (', ',Purrs,id (').replace(/(,\d{4,}\r\n)/g, ',yes$1'),
      ['add Purrs'],
    ],
  ])('corrects %s', (_what, change, expected) => {
    const worded = ofTable(kinds);
    const wanted = readTable(Buffer.from(change(String(download(worded)))));
    const edits = corrected(worded, change);
    expect(edits.map(({ summary }) => `${summary.kind} ${summary.text ?? summary.to}`)).toEqual(expected);
    const after = tableWithChanges(ofTable(kinds, changesOf(edits)), 0);
    const rows = (table) =>
      table.names.map((name, row) => [name, table.weights[row], cellsOf(table)[row]]).sort();
    expect([after.questions, rows(after)]).toEqual([wanted.questions, rows(wanted)]);
  });
});
