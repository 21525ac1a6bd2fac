/** Gives numbers strictly between 0 and 1. */
export type RandomFraction = () => number;

const MODULUS = 2 ** 31 - 1;

/** The Park-Miller generator. The seed is a whole number from 1 to 2^31 - 2. */
export function seededRandom(seed: number): RandomFraction {
  let state = seed;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}

/** A uniform sample of a stream that builds only the items it keeps (Li's Algorithm L). */
export class Reservoir<Item> {
  readonly items: Item[] = [];
  offered = 0;
  private nextKept = 0;
  private keepChance = 1;

  constructor(
    private readonly capacity: number,
    private readonly random: RandomFraction,
  ) {}

  offer(count: number, itemAt: (index: number) => Item): void {
    while (this.nextKept < this.offered + count) this.keep(itemAt(this.nextKept - this.offered));
    this.offered += count;
  }

  private keep(item: Item): void {
    if (this.items.length < this.capacity) this.items.push(item);
    else this.items[Math.floor(this.random() * this.capacity)] = item;
    this.nextKept++;
    if (this.items.length < this.capacity) return;
    this.keepChance *= this.random() ** (1 / this.capacity);
    this.nextKept += Math.floor(Math.log(this.random()) / Math.log1p(-this.keepChance));
  }
}
