import { CLUE_KEYS, type Code, clueKey, WINNING_KEY } from './code.js';

/** The total guesses that a set of this many secrets is thought to need. */
export type CostOfSize = (size: number) => number;

const partSizes = new Int32Array(CLUE_KEYS);
const keysSeen = new Int32Array(CLUE_KEYS);

/** Total guesses over all the secrets: one each for this guess, then the cost of each part that it leaves. */
export function costOfGuess(guess: Code, secrets: readonly Code[], costOfSize: CostOfSize): number {
  let parts = 0;
  for (const secret of secrets) {
    const key = clueKey(secret, guess);
    const size = partSizes[key] ?? 0;
    if (size === 0) keysSeen[parts++] = key;
    partSizes[key] = size + 1;
  }
  let cost = secrets.length;
  for (let part = 0; part < parts; part++) {
    const key = keysSeen[part] ?? WINNING_KEY;
    if (key !== WINNING_KEY) cost += costOfSize(partSizes[key] ?? 0);
    partSizes[key] = 0;
  }
  return cost;
}

/** The least that any set can cost: one secret is guessed at once and each of the others second. */
function perfectCost(size: number): number {
  return 2 * size - 1;
}

/** Exact for one or two secrets, and like entropy for many. The constants were tuned on five-digit games. */
export function likelyCost(size: number): number {
  return size <= 2 ? perfectCost(size) : perfectCost(size) + 0.5 * size * Math.log1p((size - 2) / 30);
}

export interface Rated {
  guess: Code;
  cost: number;
}

export function rate(guess: Code, secrets: readonly Code[]): Rated {
  return { guess, cost: costOfGuess(guess, secrets, likelyCost) };
}

/** The most promising guess comes first. */
export function rankGuesses(guesses: readonly Code[], secrets: readonly Code[]): Rated[] {
  return guesses.map((guess) => rate(guess, secrets)).sort((one, other) => one.cost - other.cost);
}

/** A guess that could win and is within one of perfect, which no guess that cannot win can beat. */
export function obviousGuess(secrets: readonly Code[]): Rated | undefined {
  if (secrets.length > CLUE_KEYS) return undefined;
  const [best] = rankGuesses(secrets, secrets);
  return best && best.cost <= perfectCost(secrets.length) + 1 ? best : undefined;
}
