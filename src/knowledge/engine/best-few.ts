/** Keeps the few items with the highest scores, the highest first. It is much quicker than sorting them all. */
export class BestFew {
  readonly items: number[] = [];
  readonly scores: number[] = [];

  /** An item gets in only with a score above `toBeat`, which rises once there are enough. */
  constructor(
    private readonly size: number,
    public toBeat: number = 0,
  ) {}

  offer(item: number, score: number): void {
    if (score <= this.toBeat) return;
    const { items, scores, size } = this;
    let place = Math.min(items.length, size - 1);
    for (; place > 0 && (scores[place - 1] ?? 0) < score; place--) {
      items[place] = items[place - 1] ?? 0;
      scores[place] = scores[place - 1] ?? 0;
    }
    items[place] = item;
    scores[place] = score;
    if (items.length === size) this.toBeat = scores[size - 1] ?? 0;
  }

  get total(): number {
    return this.scores.reduce((sum, score) => sum + score, 0);
  }
}
