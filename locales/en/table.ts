/** Spreadsheets. */
export const table = {} as const;
