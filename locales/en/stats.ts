/** The daily, stats, leaderboards and server settings. */
export const stats = {} as const;
