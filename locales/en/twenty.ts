/** Playing and teaching Twenty Questions. */
export const twenty = {} as const;
