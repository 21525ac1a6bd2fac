import type { Attempt } from '../games/bagels/clue.js';
import { type Advice, advise } from '../games/bagels/solver/advise.js';

export default function solve({ digits, history }: { digits: number; history: Attempt[] }): Advice {
  return advise(digits, history);
}
