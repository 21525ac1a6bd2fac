import { type AddedThing, addedThing, type ChangedTable, thingCount } from '../changes/changed-table.js';
import { setIn } from '../groups.js';
import type { GameResult } from '../results.js';
import { shareOfCell } from '../table/table.js';
import { type Adjustment, adjustmentOf } from './adjustment.js';
import { SLIP } from './cells.js';
import { priorOf, type TableModel } from './model.js';

/** Players' answers to one question about one thing. One player's add up to at most 1 vote. */
export interface Votes {
  yes: number;
  all: number;
}

export const NO_VOTES: Readonly<Votes> = { yes: 0, all: 0 };

/** A stored result, read against the table as it is now. */
export interface PlayedGame {
  result: GameResult;
  thing: number;
  /** One number for each answer but Not sure, to save memory. Read it with `questionIn` and `yesShareIn`. */
  replies: number[];
  /** Up to 1. A game that contradicts most of what is known of its thing counts for little. */
  trust: number;
  /** Among the newest of its bucket, and so roughly among the server's latest games. */
  isRecent: boolean;
}

/** What reliability.ts keeps between games. */
export interface Reliability {
  /** The regression's sums for each question that has been answered, and for the table as a whole. */
  sums: Map<number | 'table', number[]>;
  /** Each player's games, as they stand in `sums`. */
  counted: Map<string | undefined, PlayedGame[]>;
  /** The games of players whose games have changed since. */
  pending: Map<string | undefined, PlayedGame[]>;
}

/** A server's table with what its games have taught, as the engine plays it. It has no language. */
export interface Learned {
  changed: ChangedTable<TableModel>;
  /** By bucket. */
  games: (PlayedGame[] | undefined)[];
  gamesByThing: Map<number, PlayedGame[]>;
  /** How likely each thing is before any answer. A removed thing has 0. */
  priors: Float32Array;
  formulas: Float32Array;
  /** For each added thing, how far a chance that it borrows is moved toward a half. */
  blurs: number[];
  /** By thing and then question. */
  byThing: Map<number, Map<number, Adjustment>>;
  /** Those of the table's own rows again, the other way round. */
  byQuestion: Map<number, Map<number, Adjustment>>;
  reliability?: Reliability;
}

/** How many players' votes a chance is worth, by where it comes from. */
const TABLE_WORTH = 4;
const LESSON_WORTH = 1;
/** A borrowed chance is worth this, divided by its blur. */
const BORROWED_WORTH = 0.12;

/** Someone here has thought of a taught thing, but most lessons are about something rare. */
const TAUGHT_PRIOR = 0.42;
/** However many things are taught, together they are at most this many times as likely as the table's. */
const MOST_TAUGHT_SHARE = 0.8;

/** The bounds of `blurOf`, and how fast it grows. */
const LEAST_BLUR = 0.02;
const MOST_BLUR = 0.4;
const BLUR_PER_MISFIT = 1.5;

export function basePrior(changed: ChangedTable<TableModel>, thing: number): number {
  const { base, removed, details, addedThings } = changed;
  if (removed.has(thing)) return 0;
  const weight = details.get(thing)?.weight;
  if (weight !== undefined) return priorOf(base, weight);
  return (
    base.priors[thing] ??
    Math.min(TAUGHT_PRIOR, (MOST_TAUGHT_SHARE * base.priors.length) / addedThings.length)
  );
}

/** Works out a thing's adjustments afresh, from the server's changes, its teacher's answers and these votes. */
export function adjust(learned: Learned, thing: number, votes: ReadonlyMap<number, Votes> = new Map()): void {
  const { changed, byThing, byQuestion } = learned;
  const adjustments = new Map<number, Adjustment>();
  const columns = changed.base.questionIds.length;
  const borrowedWorth = BORROWED_WORTH / (learned.blurs[thing - changed.base.thingIds.length] ?? 1);
  const [added, stated] = [addedThing(changed, thing), changed.cells.get(thing)];
  if (!added)
    for (const question of byThing.get(thing)?.keys() ?? []) byQuestion.get(question)?.delete(thing);
  const adjustCell = (_said: unknown, question: number): void => {
    if (adjustments.has(question)) return;
    const share = stated?.has(question) ? (shareOfCell(stated.get(question) ?? 0) ?? 0.5) : undefined;
    const taught = share === undefined ? added?.answers.get(question) : undefined;
    const { yes, all } = votes.get(question) ?? NO_VOTES;
    const isInTable = !added && question < columns;
    const worth = isInTable
      ? TABLE_WORTH
      : share === undefined && question < columns
        ? borrowedWorth
        : LESSON_WORTH;
    const total = worth + all + (taught === undefined ? 0 : 1);
    const statedYes = share === undefined ? 0 : worth * (SLIP + (1 - 2 * SLIP) * share);
    const adjustment = adjustmentOf(
      share === undefined ? worth / total : 0,
      (statedYes + yes + (taught ?? 0) / 100) / total,
    );
    adjustments.set(question, adjustment);
    if (!added) setIn(byQuestion, question, thing, adjustment);
  };
  for (const said of [stated, added?.answers, votes]) said?.forEach(adjustCell);
  if (adjustments.size > 0) byThing.set(thing, adjustments);
  else byThing.delete(thing);
}

/** The more of its teacher's answers go against the rows that a thing takes after, the less it does. */
function blurOf({ table }: TableModel, { like: [row = 0], answers }: AddedThing): number {
  let against = 0;
  for (const [question, cell] of answers) {
    const share =
      question < table.questions.length
        ? shareOfCell(table.cells[row * table.questions.length + question] ?? 0)
        : undefined;
    if (share !== undefined && Math.abs(share - cell / 100) > 0.9) against++;
  }
  // A slip or two is usual, and with few answers there is little to go by.
  return Math.min(
    MOST_BLUR,
    LEAST_BLUR + (BLUR_PER_MISFIT * Math.max(0.3, against - 1)) / (answers.size + 3),
  );
}

/** Before any game. */
export function learnedFrom(changed: ChangedTable<TableModel>): Learned {
  const { base, details, removed, cells } = changed;
  const priors = new Float32Array(thingCount(changed));
  priors.set(base.priors);
  for (const thing of [...details.keys(), ...removed]) priors[thing] = basePrior(changed, thing);
  const learned: Learned = {
    changed,
    games: [],
    gamesByThing: new Map(),
    priors,
    formulas: base.formulas,
    blurs: changed.addedThings.map((added) => blurOf(base, added)),
    byThing: new Map(),
    byQuestion: new Map(),
  };
  for (const thing of new Set([...cells.keys(), ...changed.addedThingById.values()])) adjust(learned, thing);
  return learned;
}
