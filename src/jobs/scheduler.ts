import type { Log } from '../config/log.js';

/** Work that is done when this process begins to serve its shards, and repeated for as long as it does. */
export interface Job {
  name: string;
  /** Milliseconds between runs. Without it, the job is not repeated. */
  every?: number;
  /** `stopping` aborts when the bot shuts down. A long job should then return or throw, and continue next time. */
  run(stopping: AbortSignal): Promise<void> | undefined;
}

/** Runs jobs on their timers. A job never overlaps itself, and its failure is logged and affects no other. */
export class Scheduler {
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  #timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly jobs: Job[],
    /** Starts the work, unless this process is standing by. */
    private readonly start: (work: () => Promise<void>) => Promise<void> | undefined,
    private readonly log: Log,
  ) {}

  /** Aborts when the bot shuts down. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  startTimers(): void {
    this.#timers = this.jobs
      .filter(({ every }) => every)
      .map((job) => setInterval(() => this.#runUnlessRunning(job), job.every).unref());
  }

  runAll(): void {
    for (const job of this.jobs) void this.#runUnlessRunning(job);
  }

  /** Resolves after a whole run that began after this call. */
  async run(name: string): Promise<void> {
    const job = this.jobs.find((candidate) => candidate.name === name);
    if (!job) throw new Error(`There is no job called "${name}"`);
    await this.#running.get(name);
    await this.#runUnlessRunning(job);
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.#stopping.abort();
  }

  #runUnlessRunning(job: Job): Promise<void> | undefined {
    if (this.#running.has(job.name) || this.#stopping.signal.aborted) return this.#running.get(job.name);
    const running = this.start(() => this.#attempt(job))?.finally(() => this.#running.delete(job.name));
    if (running) this.#running.set(job.name, running);
    return running;
  }

  async #attempt(job: Job): Promise<void> {
    const { signal } = this.#stopping;
    try {
      await job.run(signal);
    } catch (error) {
      if (!signal.aborted)
        this.log.error(
          { error, job: job.name },
          job.every ? 'A job failed. It will run again' : 'A job failed',
        );
    }
  }
}
