/** Something for a player's stats. */
export type StatEvent = { player: string } & (
  | { kind: 'solved'; digits: number; guesses: number; ranked: boolean }
  | { kind: 'gaveUp'; digits: number; guesses: number }
  | { kind: 'raced'; hasWon: boolean }
  | { kind: 'daily'; day: number; guesses: number; streak: number }
  | { kind: 'stumped'; times: number }
  | { kind: 'taught'; lessons: number }
);
