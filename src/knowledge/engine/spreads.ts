import { questionCount } from '../changes/changed-table.js';
import { adjusted } from './adjustment.js';
import { gapAboveNo } from './cells.js';
import { usualChance } from './chances.js';
import type { Evidence } from './evidence.js';
import type { Sampled } from './forecast.js';
import type { Learned } from './learned.js';
import { packedCell } from './model.js';
import { isYesCell } from './yes-cells.js';

let buffer = new Float64Array(0);

/** By question, over the things by weight: how far a chance of a yes is above that of a plain no, and its square. */
interface Sums {
  means: Float64Array;
  squares: Float64Array;
}

function addThing(learned: Learned, { thing, row, weight }: Sampled, { means, squares }: Sums): void {
  const { changed, formulas, byThing } = learned;
  const { table, yesCells } = changed.base;
  const { starts, entries } = yesCells;
  for (let at = starts[row] ?? 0, end = starts[row + 1] ?? 0; at < end; at++) {
    const entry = entries[at] ?? 0;
    const question = entry >> 8;
    const gap = gapAboveNo(formulas, question, entry & 255);
    means[question] = (means[question] ?? 0) + weight * gap;
    squares[question] = (squares[question] ?? 0) + weight * gap * gap;
  }
  byThing.get(thing)?.forEach((adjustment, question) => {
    const cell = row < 0 ? 0 : packedCell(changed.base, row, question);
    const usual = usualChance(learned, question, cell);
    const no = usualChance(learned, question, 0);
    const before = isYesCell(table, row * table.questions.length + question, cell) ? usual - no : 0;
    const after = adjusted(usual, adjustment) - no;
    means[question] = (means[question] ?? 0) + weight * (after - before);
    squares[question] = (squares[question] ?? 0) + weight * (after * after - before * before);
  });
}

/** Those that were asked or retired, and all numbers of a kind that the player was not sure of. */
function closedQuestions({ changed }: Learned, { replies }: Evidence): number[] {
  const closed = [...replies.map(({ question }) => question), ...changed.retired];
  const { scales } = changed.base.table;
  if (!scales) return closed;
  const unsure = new Set(replies.map(({ question, said }) => said === 'unsure' && scales[question]));
  for (const [question, scale] of scales.entries()) if (scale && unsure.has(scale)) closed.push(question);
  return closed;
}

/**
 * By question: the variance of these things' answers, or 0 when it may not be asked. It is a rough
 * measure of what the answer would tell, and far quicker than `forecast`. Good until the next call.
 */
export function spreadsOf(learned: Learned, things: readonly Sampled[], evidence: Evidence): Float64Array {
  const count = questionCount(learned.changed);
  if (buffer.length < 2 * count) buffer = new Float64Array(4 * count);
  const sums = {
    means: buffer.subarray(0, count).fill(0),
    squares: buffer.subarray(count, 2 * count).fill(0),
  };
  for (const sampled of things) addThing(learned, sampled, sums);
  const { means, squares } = sums;
  for (let question = 0; question < count; question++) {
    const mean = means[question] ?? 0;
    squares[question] = (squares[question] ?? 0) - mean * mean;
  }
  for (const question of closedQuestions(learned, evidence)) squares[question] = 0;
  return squares;
}
