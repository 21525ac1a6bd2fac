import { possibleClues } from '../src/games/bagels/clue.js';
import { type Code, clueKey, groupBy, toText, WINNING_KEY } from '../src/games/bagels/solver/code.js';
import { costOfGuess, likelyCost, obviousGuess, rankGuesses } from '../src/games/bagels/solver/estimate.js';
import { Symmetries } from './solve-symmetry.js';

export interface Plan {
  /** Total guesses over all the secrets. Without a `guess`, only a lower bound. */
  cost: number;
  guess?: Code;
}

/**
 * Branch and bound over whole strategies. Each position tries its `width` most promising guesses, so with
 * an infinite width the result is optimal.
 */
export class StrategySearch {
  private readonly plans = new Map<string, Plan>();
  private readonly symmetries: Symmetries;
  private readonly losingClues: number;

  constructor(
    digits: number,
    private readonly width: number,
  ) {
    this.symmetries = new Symmetries(digits);
    this.losingClues = possibleClues(digits).length - 1;
  }

  /** The cheapest plan that costs less than `limit`, or else a cost of at least `limit`. */
  solve(secrets: readonly Code[], limit = Number.POSITIVE_INFINITY): Plan {
    const key = secrets.map(toText).join('');
    const known = this.plans.get(key);
    if (known && (known.guess || known.cost >= limit)) return known;

    const plan = obviousGuess(secrets) ?? this.search(secrets, limit);
    this.plans.set(key, plan);
    return plan;
  }

  private search(secrets: readonly Code[], limit: number): Plan {
    let best: Plan = { cost: limit };
    for (const guess of this.candidates(secrets)) {
      const cost = this.costAfter(guess, secrets, best.cost);
      if (cost < best.cost) best = { cost, guess };
    }
    return best;
  }

  /** A guess that splits nothing is left out: the search would never return from it. */
  private candidates(secrets: readonly Code[]): Code[] {
    const costOfNoSplit = secrets.length + likelyCost(secrets.length);
    return rankGuesses(this.symmetries.distinctGuesses(secrets), secrets)
      .filter(({ cost }) => cost < costOfNoSplit)
      .slice(0, this.width)
      .map(({ guess }) => guess);
  }

  /** Starts from each part's lower bound and swaps in real costs until the total reaches `limit`. */
  private costAfter(guess: Code, secrets: readonly Code[], limit: number): number {
    let cost = costOfGuess(guess, secrets, this.leastCost);
    if (cost >= limit) return cost;
    for (const part of partsLeft(guess, secrets).values()) {
      cost -= this.leastCost(part.length);
      cost += this.solve(part, limit - cost).cost;
      if (cost >= limit) break;
    }
    return cost;
  }

  /** One secret can be won on the first guess, one per losing clue on the second, and so on. */
  private readonly leastCost = (size: number): number => {
    let cost = 0;
    for (let unsolved = size, wins = 1; unsolved > 0; unsolved -= wins, wins *= this.losingClues)
      cost += unsolved;
    return cost;
  };
}

/** The secrets that the guess does not win, by clue key. */
export function partsLeft(guess: Code, secrets: readonly Code[]): Map<number, Code[]> {
  const parts = groupBy(secrets, (secret) => clueKey(secret, guess));
  parts.delete(WINNING_KEY);
  return parts;
}
