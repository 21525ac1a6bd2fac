import type { StatEvent } from './stat-events.js';

/** Something that a move caused. It is saved in the same commit as the move. */
export type GameEvent = StatEvent;
