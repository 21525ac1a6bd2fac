/** Runs the tasks of each key one at a time, in order. A key with nothing to do takes no memory. */
export class Queues {
  readonly #tails = new Map<string, Promise<void>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.#tails.get(key)?.then(task) ?? task();
    const release = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(release, release);
    this.#tails.set(key, tail);
    return result;
  }
}
