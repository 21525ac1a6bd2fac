import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { SECOND } from '../config/time.js';
import { Queues } from '../storage/queues.js';
import type { TaskRequest, TaskResponse } from './messages.js';

/** More than a small machine has cores, so that a short task need not wait for other servers' long ones. */
const MAX_THREADS = Math.min(8, Math.max(4, availableParallelism()));
const IDLE_TIMEOUT = 20 * SECOND;
/** Where the system allows it, the main thread gets the processor first. */
const LOWER_PRIORITY_BY = 5;

let pool: Promise<Piscina<TaskRequest, TaskResponse>> | undefined;
const byTask = new Queues();
const byServer = new Queues();

async function startPool(): Promise<Piscina<TaskRequest, TaskResponse>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: IDLE_TIMEOUT,
    niceIncrement: LOWER_PRIORITY_BY,
    // Otherwise an idle thread is blocked, and cannot collect its garbage.
    atomics: 'disabled',
  });
}

export async function runOnThread(request: TaskRequest): Promise<TaskResponse> {
  pool ??= startPool();
  return (await pool).run(request);
}

/**
 * A server has one task in the pool at a time, so servers take turns. So do one server's kinds
 * of task: its twenty pictures hold up its own lesson by one picture.
 */
export function inTurn<Result>(server: string, task: string, work: () => Promise<Result>): Promise<Result> {
  return byTask.run(`${server} ${task}`, () => byServer.run(server, work));
}
