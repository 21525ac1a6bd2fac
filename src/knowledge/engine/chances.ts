import { addedThing } from '../changes/changed-table.js';
import { type Adjustment, adjusted } from './adjustment.js';
import { applyFormula } from './cells.js';
import type { Learned } from './learned.js';

/** No answer is ever impossible. */
const LEAST_CHANCE = 0.025;
/** A lesson's question is about what is special in one thing, so for the others it leans to no. */
const UNASKED_CHANCE = 0.1;

export function bounded(chance: number): number {
  return Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance));
}

/** The chance of a yes at this cell, before any adjustment. */
export function usualChance({ changed, formulas }: Learned, question: number, cell: number): number {
  return question < changed.base.questionIds.length ? applyFormula(formulas, question, cell) : UNASKED_CHANCE;
}

/** Each thing's chance of a yes to any question. Moving it allocates nothing, which matters in a loop over many things. */
export class ThingReader {
  readonly #learned: Learned;
  readonly #cells: Uint8Array;
  readonly #rows: number;
  readonly #columns: number;
  #row = 0;
  /** How far a chance is moved toward a half. Only a taught thing's are, since it borrows them. */
  #blur = 0;
  #adjustments: ReadonlyMap<number, Adjustment> | undefined;

  constructor(learned: Learned) {
    const { byColumn, thingIds, questionIds } = learned.changed.base;
    this.#learned = learned;
    this.#cells = byColumn;
    this.#rows = thingIds.length;
    this.#columns = questionIds.length;
  }

  /** `row` is the thing's own, or the one that it takes after in this game. A taught thing may have none, at -1. */
  moveTo(
    thing: number,
    row: number = addedThing(this.#learned.changed, thing)?.like[0] ?? (thing < this.#rows ? thing : -1),
  ): this {
    this.#row = Math.max(0, row);
    this.#blur = thing < this.#rows ? 0 : row < 0 ? 0.5 : (this.#learned.blurs[thing - this.#rows] ?? 0);
    this.#adjustments = this.#learned.byThing.get(thing);
    return this;
  }

  /** The chance that someone who is thinking of this thing says yes. */
  chanceOfYes(question: number): number {
    const usual = this.tableChance(question, this.#learned.formulas);
    return bounded(adjusted(usual, this.#adjustments?.get(question)));
  }

  /** By the table alone. */
  tableChance(question: number, formulas: Float32Array): number {
    if (question >= this.#columns) return UNASKED_CHANCE;
    const chance = applyFormula(formulas, question, this.#cells[question * this.#rows + this.#row] ?? 0);
    return chance + this.#blur * (1 - 2 * chance);
  }
}
