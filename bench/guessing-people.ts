import Papa from 'papaparse';
import type { Said } from '../src/knowledge/answers.js';
import type { Table } from '../src/knowledge/table/table.js';
import type { Player } from './guessing-play.js';
import { shuffled } from './measure.js';

/** Several people's answers about the same things. A cell has a character for each person: 1, 0 or ?. */
export interface Survey {
  names: string[];
  questions: string[];
  cells: string[][];
}

/** A tab-separated file with a header of questions, then a name and its cells on each line. */
export function readSurvey(source: string): Survey {
  const [header = [], ...rows] = Papa.parse<string[]>(source.trimEnd(), {
    delimiter: '\t',
    fastMode: true,
  }).data;
  return {
    names: rows.map(([name = '']) => name),
    questions: header.slice(1).map((question, column) => `${column + 1}. ${question}`),
    cells: rows.map((row) => row.slice(1)),
  };
}

/**
 * Invented things in families, judged by four invented people. Questions range from facts to
 * matters of opinion, and some people say yes more readily than others.
 */
export function generateSurvey(things: number, questions: number, random: () => number): Survey {
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const normals = (length: number): number[] => Array.from({ length }, normal);
  const families = Array.from({ length: 6 }, () => normals(questions));
  const kinds = Array.from({ length: Math.ceil(things / 6) }, () => normals(questions));
  const rarities = normals(questions).map((value) => 1.6 + value);
  const vagueness = Array.from({ length: questions }, () => 0.5 + 1.5 * random());
  const leanings = [-0.3, -0.1, 0.1, 0.3];
  const cellOf = (thing: number, question: number): string => {
    const kind = thing % kinds.length;
    const inherited =
      (families[kind % families.length]?.[question] ?? 0) + 0.7 * (kinds[kind]?.[question] ?? 0);
    const truth = inherited + 0.55 * normal() - (rarities[question] ?? 0);
    return leanings
      .map((lean) => (truth + (vagueness[question] ?? 0) * (lean + 0.6 * normal()) > 0 ? 1 : 0))
      .join('');
  };
  return {
    names: Array.from({ length: things }, (_name, thing) => `thing ${thing}`),
    questions: Array.from({ length: questions }, (_text, question) => `Trait ${question}?`),
    cells: Array.from({ length: things }, (_row, thing) =>
      rarities.map((_rarity, question) => cellOf(thing, question)),
    ),
  };
}

export function withThingsShuffled({ names, questions, cells }: Survey, random: () => number): Survey {
  const order = shuffled([...names.keys()], random);
  return {
    names: order.map((row) => names[row] ?? ''),
    questions,
    cells: order.map((row) => cells[row] ?? []),
  };
}

/** The table that these people would make together. */
export function tableBy({ names, questions, cells }: Survey, authors: readonly number[]): Table {
  const percent = (cell: string): number =>
    Math.round((100 * authors.filter((author) => cell[author] === '1').length) / authors.length);
  return {
    names,
    questions,
    also: names.map(() => []),
    weights: names.map(() => 1),
    cells: Uint8Array.from(cells.flat(), percent),
  };
}

const SAID_BY_MARK: Record<string, Said> = { 0: 'no', 1: 'yes' };

/** One person, thinking of each thing in turn. */
export function playersFor({ names, questions, cells }: Survey, person: number): Player[] {
  const columns = new Map(questions.map((question, column) => [question, column]));
  return names.map((thing, row) => ({
    thing,
    reply: (question) => SAID_BY_MARK[cells[row]?.[columns.get(question) ?? -1]?.[person] ?? '?'] ?? 'unsure',
  }));
}
