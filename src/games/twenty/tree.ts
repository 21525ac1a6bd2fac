export interface Entry {
  text: string;
  isQuestion: boolean;
}

/** In questions before the guess. */
export interface Depths {
  deepest: number;
  mean: number;
}

/**
 * An immutable yes/no tree in preorder. A node is its position, so a question's yes branch
 * is the next node and every subtree is one run of entries.
 */
export class Tree {
  readonly #ends: Int32Array;

  constructor(
    readonly comment: string,
    readonly entries: readonly Entry[],
  ) {
    this.#ends = new Int32Array(entries.length);
    for (let node = entries.length - 1; node >= 0; node--) {
      this.#ends[node] = entries[node]?.isQuestion ? this.end(this.no(node)) : node + 1;
    }
  }

  text(node: number): string {
    return this.entries[node]?.text ?? '';
  }

  isQuestion(node: number): boolean {
    return this.entries[node]?.isQuestion ?? false;
  }

  yes(node: number): number {
    return node + 1;
  }

  no(node: number): number {
    return this.end(node + 1);
  }

  /** The position just past this node's subtree. */
  end(node: number): number {
    return this.#ends[node] ?? this.entries.length;
  }

  /** The answer reached by always saying no. A lesson leaves the old answer exactly there. */
  lastAnswer(node: number): number {
    return this.end(node) - 1;
  }

  answersUnder(node: number): number {
    return (this.end(node) - node + 1) / 2;
  }

  /** The questions above a node, from the root down. */
  ancestors(target: number): number[] {
    const above: number[] = [];
    for (let node = 0; node < target; node = target < this.no(node) ? this.yes(node) : this.no(node)) {
      above.push(node);
    }
    return above;
  }

  parent(node: number): number | undefined {
    return this.ancestors(node).at(-1);
  }

  spliced(start: number, removed: number, ...added: Entry[]): Tree {
    return new Tree(this.comment, this.entries.toSpliced(start, removed, ...added));
  }

  depths(): Depths {
    const depths = new Int32Array(this.entries.length);
    let deepest = 0;
    let sum = 0;
    for (const [node, depth] of depths.entries()) {
      if (this.isQuestion(node)) {
        depths[this.yes(node)] = depth + 1;
        depths[this.no(node)] = depth + 1;
      } else {
        deepest = Math.max(deepest, depth);
        sum += depth;
      }
    }
    return { deepest, mean: sum / this.answersUnder(0) };
  }
}
