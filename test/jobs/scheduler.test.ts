import { once } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createLog } from '../../src/config/log.js';
import { Scheduler } from '../../src/jobs/scheduler.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function schedule(runs, start = (work) => work()) {
  const lines = [];
  const jobs = Object.entries(runs).map(([name, run]) => ({ name, every: 100, run }));
  const scheduler = new Scheduler(jobs, start, createLog('info', { write: (line) => lines.push(line) }));
  scheduler.startTimers();
  return { scheduler, lines };
}

it('repeats each job, skips one that is still running, and logs one that fails', async () => {
  const runs = { quick: vi.fn(), slow: vi.fn(() => pause(250)), bad: vi.fn().mockRejectedValue('no') };
  const { lines } = schedule(runs);
  await vi.advanceTimersByTimeAsync(600);
  expect(Object.values(runs).map(({ mock }) => mock.calls.length)).toEqual([6, 2, 6]);
  expect(lines.map((line) => JSON.parse(line).job)).toEqual(Array(6).fill('bad'));
});

it('does not repeat a job that has no interval', async () => {
  const run = vi.fn();
  const scheduler = new Scheduler([{ name: 'once', run }], (work) => work(), createLog('info'));
  scheduler.runAll();
  scheduler.startTimers();
  await vi.advanceTimersByTimeAsync(600);
  expect(run).toHaveBeenCalledTimes(1);
});

it('gives a caller a fresh run after the one in progress', async () => {
  const slow = vi.fn(() => pause(20));
  const { scheduler } = schedule({ slow });
  scheduler.runAll();
  await Promise.all([scheduler.run('slow'), vi.advanceTimersByTimeAsync(40)]);
  expect(slow).toHaveBeenCalledTimes(2);
  await expect(scheduler.run('slwo')).rejects.toThrow('no job called');
});

it('runs nothing while standing by', async () => {
  const job = vi.fn();
  await schedule({ job }, () => undefined).scheduler.run('job');
  await vi.advanceTimersByTimeAsync(300);
  expect(job).not.toHaveBeenCalled();
});

it('interrupts a job quietly when it stops, and starts no more', async () => {
  const long = vi.fn((stopping) => once(stopping, 'abort').then(() => stopping.throwIfAborted()));
  const { scheduler, lines } = schedule({ long });
  scheduler.runAll();
  scheduler.stop();
  await scheduler.run('long');
  await vi.advanceTimersByTimeAsync(300);
  expect([long.mock.calls.length, lines]).toEqual([1, []]);
});
