/**
 * What a server has added to one cell: the chance of a yes is a share of the usual one, plus a constant.
 * The two are packed into one small integer, because a server can have 100,000 and each move reads hundreds.
 */
export type Adjustment = number;

const BITS = 15;
const ONE = 2 ** BITS - 1;

/** Both are from 0 to 1. */
export function adjustmentOf(kept: number, added: number): Adjustment {
  return (Math.round(kept * ONE) << BITS) | Math.round(added * ONE);
}

const NONE = adjustmentOf(1, 0);

export function adjusted(usual: number, adjustment: Adjustment = NONE): number {
  return ((adjustment >> BITS) * usual + (adjustment & ONE)) * (1 / ONE);
}
