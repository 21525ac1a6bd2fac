import type { ThingReader } from './chances.js';
import { likelihoodOf, type Reply } from './evidence.js';

/** A thing is weighed for three kinds of player: the usual one, and one who leans this far to yes or to no. */
const LEAN = 0.8;
const ANSWERS_TO_SHOW_LEAN = 10;
/** Beside the likeliest. Weighing less likely things too takes longer, and wins no more games. */
const CONTENDER = 0.1;

/** The weight above which a thing is worth `leanFactor`. */
export function leastToWeighForLean(replies: readonly Reply[], mostWeight: number): number {
  return replies.length < ANSWERS_TO_SHOW_LEAN ? Infinity : mostWeight * CONTENDER;
}

/** How much likelier the replies are for the reader's thing, given that some people say yes more readily than others. */
export function leanFactor(reader: ThingReader, replies: readonly Reply[]): number {
  let toYes = 1;
  let toNo = 1;
  for (const reply of replies) {
    const chance = reader.chanceOfYes(reply.question);
    const shift = (LEAN * reply.slope * chance * (1 - chance)) / likelihoodOf(reply, chance);
    toYes *= 1 + shift;
    toNo *= 1 - shift;
  }
  return (1 + toYes + toNo) / 3;
}
