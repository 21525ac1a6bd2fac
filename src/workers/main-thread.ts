import { setImmediate as nextLoop, setTimeout as sleep } from 'node:timers/promises';
import { Queues } from '../storage/queues.js';

const LONGEST_REST = 25;

const queues = new Queues();

/**
 * Wait for this just before work that is too short for a worker thread, but that a crowd can ask for at once.
 * A server's callers go one at a time, and after each the thread is left to others for as long as it was held.
 */
export function mainThreadTurn(server: string): Promise<void> {
  return new Promise((begin) => {
    void queues.run(server, async () => {
      const start = performance.now();
      begin();
      await nextLoop();
      await sleep(Math.min(LONGEST_REST, performance.now() - start));
    });
  });
}
