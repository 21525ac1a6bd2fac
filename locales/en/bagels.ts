/** Bagels: classic, reverse and race. */
export const bagels = {} as const;
