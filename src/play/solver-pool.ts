import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Adviser } from '../bagels/ports.js';
import { advise, isInstant } from '../bagels/solver/advise.js';
import { MINUTE } from '../game/time.js';

const MAX_THREADS = 4;

/** The solver on worker threads, so that other channels never wait for it. Idle threads are let go. */
export function pooledAdviser(): Adviser {
  const pool = new Piscina({
    filename: new URL('./solver-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: 5 * MINUTE,
  });
  return async (digits, history) =>
    isInstant(digits, history) ? advise(digits, history) : pool.run({ digits, history });
}
