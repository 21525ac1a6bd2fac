import { SAID, YES_SHARE } from '../answers.js';
import { questionById, thingById } from '../changes/changed-table.js';
import { answersIn, type GameResult } from '../results.js';
import { ThingReader } from './chances.js';
import type { Learned, PlayedGame } from './learned.js';

/** Trust falls between these two shares of answers that contradict the table. Pressing at random gives a half. */
const HONEST_MISFIT = 0.45;
const LYING_MISFIT = 0.65;
const LEAST_TRUST = 0.1;

const YES_SHARES = SAID.map((said) => YES_SHARE[said]);

export function questionIn(reply: number): number {
  return reply >> 3;
}

export function yesShareIn(reply: number): number {
  return YES_SHARES[reply & 7] ?? 0;
}

/** Undefined while the result's thing is not there. */
export function readResult(learned: Learned, result: GameResult, isRecent: boolean): PlayedGame | undefined {
  const { changed } = learned;
  const thing = thingById(changed, result.thing);
  if (thing === undefined) return undefined;
  const reader = new ThingReader(learned).moveTo(thing);
  const replies: number[] = [];
  let misfit = 0;
  for (const [id, said] of answersIn(result)) {
    const question = questionById(changed, id);
    if (question === undefined || said === 'unsure') continue;
    replies.push((question << 3) | SAID.indexOf(said));
    misfit += Math.abs(YES_SHARE[said] - reader.tableChance(question, changed.base.formulas));
  }
  const trust = (LYING_MISFIT - misfit / (replies.length || 1)) / (LYING_MISFIT - HONEST_MISFIT);
  return { result, thing, replies, isRecent, trust: Math.max(LEAST_TRUST, Math.min(1, trust)) };
}
