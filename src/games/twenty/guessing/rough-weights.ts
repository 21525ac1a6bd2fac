import { MAX_THINGS } from '../table/table.js';
import { applyFormula, TOP_LEVEL, UNASKED_CELL } from './cells.js';
import { bounded, ThingReader } from './chances.js';
import { type Evidence, likelihoodOf } from './evidence.js';
import type { TableKnowledge } from './knowledge.js';
import { MAX_LAYOUT_THINGS } from './layout.js';
import type { TableModel } from './model.js';

// Used again for every move, since making a typed array takes longer than filling it.
const weights = new Float64Array(MAX_LAYOUT_THINGS);
const rowLikelihoods = new Float64Array(MAX_THINGS);
const byLevel = new Float64Array(TOP_LEVEL + 1);

/** Multiplies each row's likelihood by that of its level. */
function weighRows({ levels, table }: TableModel, question: number): void {
  const rows = table.names.length;
  if (question >= table.questions.length) {
    const likelihood = byLevel[UNASKED_CELL >> 4] ?? 0;
    for (let row = 0; row < rows; row++) rowLikelihoods[row] = (rowLikelihoods[row] ?? 0) * likelihood;
    return;
  }
  for (let row = 0, at = question * rows; row < rows; row++, at++) {
    rowLikelihoods[row] = (rowLikelihoods[row] ?? 0) * (byLevel[levels[at] ?? 0] ?? 0);
  }
}

/**
 * Each thing's weight after the evidence, by its cells' own levels and by the counts that go
 * against them. That makes nearly every cell one look-up. The array is good until the next call.
 */
export function roughWeights(known: TableKnowledge, evidence: readonly Evidence[]): Float64Array {
  const { model, layout, formulas, disputed } = known;
  const { rows, editedAt, editedCells, edited } = layout;
  const reader = new ThingReader(known);
  weights.set(known.weights);
  rowLikelihoods.fill(1, 0, model.table.names.length);
  for (const answer of evidence) {
    const { question } = answer;
    for (let level = 0; level <= TOP_LEVEL; level++) {
      byLevel[level] = likelihoodOf(answer, bounded(applyFormula(formulas, question, (level << 4) | level)));
    }
    weighRows(model, question);
    for (let at = 0; at < edited.length; at++) {
      const thing = edited[at] ?? 0;
      const cell = editedCells[(editedAt[thing] ?? 0) + question] ?? 0;
      weights[thing] = (weights[thing] ?? 0) * (byLevel[cell >> 4] ?? 0);
    }
    for (const thing of disputed.get(question) ?? []) {
      const applied = byLevel[reader.moveTo(thing).cell(question) >> 4] ?? 1;
      weights[thing] = ((weights[thing] ?? 0) / applied) * likelihoodOf(answer, reader.chanceOfYes(question));
    }
  }
  for (let thing = 0; thing < rows.length; thing++) {
    if (editedAt[thing] === -1)
      weights[thing] = (weights[thing] ?? 0) * (rowLikelihoods[rows[thing] ?? 0] ?? 0);
  }
  return weights.subarray(0, rows.length);
}
