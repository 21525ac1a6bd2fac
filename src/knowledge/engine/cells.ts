/**
 * The engine keeps a cell in one byte, as two levels from 0 (no) to 15 (yes): what is said of
 * the thing itself, and what is said of the things most like it.
 */
export const TOP_LEVEL = 15;

/** Both arguments are shares from 0 to 1. */
export function packCell(own: number, similar: number): number {
  return (Math.round(own * TOP_LEVEL) << 4) | Math.round(similar * TOP_LEVEL);
}

export function ownShare(cell: number): number {
  return (cell >> 4) / TOP_LEVEL;
}

export function similarShare(cell: number): number {
  return (cell & TOP_LEVEL) / TOP_LEVEL;
}

/** How often a player presses the wrong button, or is simply mistaken. */
export const SLIP = 0.035;

/**
 * Each question has a formula that turns a cell into the chance of a yes. It is three numbers:
 * a constant, then the weights of the cell's two levels.
 */
const TERMS = 3;
export const FORMULA_SIZE = TERMS;

/** How much likelier a yes is at this cell than at a plain no. */
export function gapAboveNo(formulas: Float32Array, question: number, cell: number): number {
  // Not FORMULA_SIZE: an exported constant is looked up on each use, and this runs thousands of times a move.
  const at = question * TERMS;
  return (formulas[at + 1] ?? 0) * (cell >> 4) + (formulas[at + 2] ?? 0) * (cell & 15);
}

export function applyFormula(formulas: Float32Array, question: number, cell: number): number {
  return (formulas[question * TERMS] ?? 0) + gapAboveNo(formulas, question, cell);
}
