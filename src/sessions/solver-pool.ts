import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE } from '../config/time.js';
import { type Adviser, advise } from '../games/bagels/solver/advise.js';

const MAX_THREADS = 4;

function startPool(): Piscina {
  return new Piscina({
    filename: new URL('./solver-worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 5 * MINUTE,
  });
}

/** The solver on worker threads, so that other channels never wait for it. The first starts on first use. */
export function pooledAdviser(): Adviser {
  let pool: Piscina | undefined;
  return async (digits, history) => {
    pool ??= startPool();
    // An opening is only looked up.
    return history.length === 0 ? advise(digits, history) : pool.run({ digits, history });
  };
}
