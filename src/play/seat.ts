/** Where one game lives. */
export type Seat =
  | { kind: 'public'; server: string; channel: string }
  | { kind: 'private'; server: string; channel: string; player: string }
  | { kind: 'daily'; day: number; player: string };

/** What a board's controls carry: which game they belong to, and which of its questions. Never its state. */
export interface Ticket {
  seat: Seat;
  id: string;
  step: number;
}

/** Stands in for a server's id in direct messages. */
export const DIRECT = 'dm';
