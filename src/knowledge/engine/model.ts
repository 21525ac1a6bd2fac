import { type IndexedTable, indexTable } from '../table/indexed-table.js';
import {
  CELL_WORDS,
  NOT_APPLICABLE,
  rowOf,
  sharedBytes,
  shareOfCell,
  type Table,
  UNKNOWN,
  usualWeight,
} from '../table/table.js';
import { packCell, SLIP, TOP_LEVEL } from './cells.js';
import { type AnswerSets, answerSetsOf } from './implied.js';
import { type Runs, runsOf } from './runs.js';
import { similarRows } from './similar.js';
import { type YesCells, yesCellsOf } from './yes-cells.js';

/** What the engine makes of a table. It is never changed, so every server shares a starter's. */
export interface TableModel extends IndexedTable {
  /** Packed as in cells.ts, column by column. */
  byColumn: Uint8Array;
  /** The different values among those cells. Most tables have only a handful. */
  cellValues: number[];
  runs: Runs;
  yesCells: YesCells;
  /** By question: whether some thing has no answer to it. */
  hasGaps: boolean[];
  /** For each row, the rows most like it. Empty when the table says what is a kind of what. */
  similar: number[][];
  /** How likely each row is before any answer. The mean is 1. */
  priors: Float32Array;
  /** Turns a popularity into a prior. */
  usualWeight: number;
  priorScale: number;
  formulas: Float32Array;
  answerSets: AnswerSets;
}

interface ColumnFigures {
  /** How many things have an answer. */
  known: number;
  /** The share of yes. */
  mean: number;
  /** From 0 when everyone agrees on every thing, to 1 when the thing makes no difference to the answer. */
  disagreement: number;
}

/** The bounds on how far a cell is pulled toward other things' cells. */
const LEAST_PULL = 0.01;
const MOST_PULL = 0.8;

/** How many people's answers a cell is worth when its shares are words, or fit no small number of people. */
const MANY_PEOPLE = 10;

/** Real people say yes less often than a table does, most of all in a column that often hedges. */
const USUAL_YES_DOUBT = 0.03;
const HEDGED_YES_DOUBT = 0.25;

/** Below 1, so that a rare thing can still be found in time. A common one has questions to spare. */
const WEIGHT_POWER = 0.5;

const SHARES = Float64Array.from({ length: UNKNOWN + 1 }, (_zero, cell) => shareOfCell(cell) ?? Number.NaN);

function valuesIn(cells: Uint8Array): number[] {
  const seen = new Uint8Array(UNKNOWN + 1);
  for (let at = 0; at < cells.length; at++) seen[cells[at] ?? 0] = 1;
  return [...seen.keys()].filter((cell) => seen[cell]);
}

/** Shares of 33% and 67% come from three people, and so are rough. */
function peopleBehind({ cells }: Table): number {
  const shares = valuesIn(cells).filter((cell) => cell < NOT_APPLICABLE);
  const words: number[] = Object.values(CELL_WORDS);
  if (shares.every((share) => words.includes(share))) return MANY_PEOPLE;
  for (let people = 3; people < MANY_PEOPLE; people++) {
    const step = 100 / people;
    if (shares.every((share) => Math.abs(share - step * Math.round(share / step)) < 1)) return people;
  }
  return MANY_PEOPLE;
}

function columnFigures({ questions, cells }: Table): ColumnFigures[] {
  const sums = questions.map(() => ({ known: 0, yes: 0, split: 0 }));
  for (let at = 0; at < cells.length; ) {
    for (const sum of sums) {
      const cell = cells[at++] ?? UNKNOWN;
      if (cell >= NOT_APPLICABLE) continue;
      sum.known++;
      sum.yes += cell / 100;
      sum.split += (cell / 100) * (1 - cell / 100);
    }
  }
  return sums.map(({ known, yes, split }) => {
    const mean = (yes + 0.5) / (known + 1);
    return { known, mean, disagreement: Math.min(1, split / (known + 1) / (mean * (1 - mean))) };
  });
}

function formulaOf({ mean, disagreement }: ColumnFigures, people: number): number[] {
  // The part of the differences between cells that comes from which people happened to be asked.
  const luck = disagreement / (people - 1) / (1 - disagreement);
  const pull = Math.min(MOST_PULL, LEAST_PULL + luck);
  // Shares that were counted already say how real people answer.
  const doubt = people === MANY_PEOPLE ? USUAL_YES_DOUBT + HEDGED_YES_DOUBT * disagreement : 0;
  const scale = 1 - 2 * SLIP - doubt;
  // Half of the pull is toward the question's mean, and half toward similar things.
  return [SLIP + (scale * pull * mean) / 2, (scale * (1 - pull)) / TOP_LEVEL, (scale * pull) / 2 / TOP_LEVEL];
}

/** By a cell's value, for a table whose rows have no similar ones. */
const PLAIN_CELLS = Uint8Array.from(SHARES, (share) =>
  Number.isNaN(share) ? packCell(0.45, 0.45) : packCell(share, share),
);

function packRows(table: Table, similar: readonly number[][], means: readonly number[]): Uint8Array {
  const { cells } = table;
  const packed = sharedBytes(cells.length);
  for (let at = 0; at < cells.length; at++) packed[at] = PLAIN_CELLS[cells[at] ?? UNKNOWN] ?? 0;
  for (const [row, rows] of similar.entries()) {
    const others = rows.map((other) => rowOf(table, other));
    for (let question = 0, at = row * means.length; question < means.length; question++, at++) {
      const mean = means[question] ?? 0;
      let sum = 0;
      for (const other of others) sum += shareOfCell(other[question] ?? UNKNOWN) ?? mean;
      const nearby = others.length ? sum / others.length : mean;
      // A blank takes after similar things, but never firmly.
      packed[at] = packCell(shareOfCell(cells[at] ?? UNKNOWN) ?? 0.2 + 0.6 * nearby, nearby);
    }
  }
  return packed;
}

function transposed(cells: Uint8Array, width: number): Uint8Array {
  const height = cells.length / width;
  const turned = sharedBytes(cells.length);
  for (let row = 0, at = 0; row < height; row++) {
    for (let to = row; to < cells.length; to += height) turned[to] = cells[at++] ?? 0;
  }
  return turned;
}

/** Packed as in cells.ts. */
export function packedCell({ byColumn, thingIds }: TableModel, row: number, column: number): number {
  return byColumn[column * thingIds.length + row] ?? 0;
}

/** None is so far from the usual that no answers could outweigh it. */
export function priorOf(
  { usualWeight, priorScale }: Pick<TableModel, 'usualWeight' | 'priorScale'>,
  weight: number,
): number {
  return priorScale * Math.min(200, Math.max(0.05, weight / usualWeight)) ** WEIGHT_POWER;
}

export function modelOf(table: Table): TableModel {
  const figures = columnFigures(table);
  const people = peopleBehind(table);
  const means = figures.map(({ mean }) => mean);
  const similar = table.broader ? [] : similarRows(table, means);
  const byRow = packRows(table, similar, means);
  const byColumn = transposed(byRow, table.questions.length);
  const usual = usualWeight(table.weights.filter(Boolean));
  const total = table.weights.reduce(
    (sum, weight) => sum + priorOf({ usualWeight: usual, priorScale: 1 }, weight),
    0,
  );
  const scales = { usualWeight: usual, priorScale: table.weights.length / total };
  return {
    ...indexTable(table),
    ...scales,
    byColumn,
    runs: runsOf(byColumn, table.questions.length),
    cellValues: valuesIn(byRow),
    yesCells: yesCellsOf(table, byRow),
    hasGaps: figures.map(({ known }) => known < table.names.length),
    similar,
    priors: Float32Array.from(table.weights, (weight) => priorOf(scales, weight)),
    formulas: Float32Array.from(figures.flatMap((column) => formulaOf(column, people))),
    answerSets: answerSetsOf(table),
  };
}
