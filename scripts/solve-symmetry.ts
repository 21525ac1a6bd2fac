import { type Code, DIGIT_VALUES, everyCode, pack, toText, unpack } from '../src/games/bagels/solver/code.js';

type Rewrite = (digits: number[]) => number[];

/** Spares the search from guesses that are mirror images of one another. */
export class Symmetries {
  private readonly codes: Code[];
  private readonly ranks: Map<string, number>;
  /** For each rewrite, the rank of the number that it turns each number into. */
  private readonly images: number[][];

  constructor(digits: number) {
    this.codes = everyCode(0, digits);
    this.ranks = new Map(this.codes.map((code, rank) => [toText(code), rank]));
    this.images = rewrites(digits).map((rewrite) =>
      this.codes.map((code) => this.rankOf(pack(rewrite(unpack(code))))),
    );
  }

  /** Drops each guess that turns into a lower one under a rewrite that maps the secrets to themselves. */
  distinctGuesses(secrets: readonly Code[]): Code[] {
    const ranks = secrets.map((secret) => this.rankOf(secret));
    const members = new Set<number | undefined>(ranks);
    const symmetries = this.images.filter((image) => ranks.every((rank) => members.has(image[rank])));
    return this.codes.filter((_, rank) => symmetries.every((image) => (image[rank] ?? rank) >= rank));
  }

  private rankOf(code: Code): number {
    return this.ranks.get(toText(code)) ?? -1;
  }
}

/** Swapping two places, two digits or both, in the guess and the secret alike, changes no clue. */
function rewrites(digits: number): Rewrite[] {
  const places = Array.from({ length: digits }, (_, place) => place);
  return swaps(places).flatMap((swapPlace) =>
    swaps(DIGIT_VALUES).map(
      (swapDigit): Rewrite =>
        (number) =>
          places.map((place) => swapDigit(number[swapPlace(place)] ?? 0)),
    ),
  );
}

/** Every exchange of two values, and the one that changes nothing. */
function swaps(values: readonly number[]): ((value: number) => number)[] {
  const exchanges = values.flatMap((one, index) =>
    values.slice(0, index).map((other) => (value: number): number => {
      if (value === one) return other;
      return value === other ? one : value;
    }),
  );
  return [(value: number): number => value, ...exchanges];
}
