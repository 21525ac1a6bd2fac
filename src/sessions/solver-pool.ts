import type { Attempt } from '../games/bagels/clue.js';
import { type Advice, advise } from '../games/bagels/solver/advise.js';
import { defineTasks } from '../workers/tasks.js';

const solverTasks = defineTasks(import.meta.url, { advise }, { inlineBytes: 0 });

/** The solver on worker threads, so that other channels never wait for it. */
export function pooledAdviser(): (
  digits: number,
  history: readonly Attempt[],
  server?: string,
) => Promise<Advice> {
  // An opening is only looked up.
  return async (digits, history, server = '') =>
    history.length === 0 ? advise(digits, history) : solverTasks.advise(server, digits, history);
}
