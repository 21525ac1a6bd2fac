/** For whoever runs the bot. These stay in English. */
export const host = {} as const;
