/** Tree files and pictures. */
export const files = {} as const;
