/** Playing and teaching Twenty Questions. */
export const twenty = {
  'twenty.not-your-turn': 'Only the player who started this game answers. Start your own with /twenty pick.',
  'twenty.tree-changed': 'This tree changed while we were playing, so I will carry on from here.',
} as const;
