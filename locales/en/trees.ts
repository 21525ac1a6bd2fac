/** The /trees command. */
export const trees = {} as const;
