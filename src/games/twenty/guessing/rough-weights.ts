import { applyFormula, TOP_LEVEL, UNASKED_CELL } from './cells.js';
import { bounded, ThingReader } from './chances.js';
import { type Evidence, likelihoodOf } from './evidence.js';
import type { TableKnowledge } from './knowledge.js';
import { MAX_LAYOUT_THINGS } from './layout.js';

// Used again for every move, since making a typed array takes longer than filling it.
const weights = new Float64Array(MAX_LAYOUT_THINGS);
const likelihoods = new Float64Array(TOP_LEVEL + 1);

/**
 * Each thing's weight after the evidence, by its cells' own levels and by the counts that go
 * against them. That makes nearly every cell one look-up. The array is good until the next call.
 */
export function roughWeights(known: TableKnowledge, evidence: readonly Evidence[]): Float64Array {
  const { model, layout, formulas, disputed } = known;
  const { cells } = model;
  const { rows, editedAt, editedCells } = layout;
  const width = model.table.questions.length;
  const count = rows.length;
  const reader = new ThingReader(known);
  weights.set(known.weights);
  for (const answer of evidence) {
    const { question } = answer;
    for (let level = 0; level <= TOP_LEVEL; level++) {
      likelihoods[level] = likelihoodOf(
        answer,
        bounded(applyFormula(formulas, question, (level << 4) | level)),
      );
    }
    for (let thing = 0; thing < count; thing++) {
      const start = editedAt[thing] ?? -1;
      let cell: number | undefined = UNASKED_CELL;
      if (start >= 0) cell = editedCells[start + question];
      else if (question < width) cell = cells[(rows[thing] ?? 0) * width + question];
      weights[thing] = (weights[thing] ?? 0) * (likelihoods[(cell ?? 0) >> 4] ?? 0);
    }
    for (const thing of disputed.get(question) ?? []) {
      const applied = likelihoods[reader.moveTo(thing).cell(question) >> 4] ?? 1;
      weights[thing] = ((weights[thing] ?? 0) / applied) * likelihoodOf(answer, reader.chanceOfYes(question));
    }
  }
  return weights.subarray(0, count);
}
