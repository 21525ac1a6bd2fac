import { expect, it, vi } from 'vitest';
import { TimeoutError, withTimeout } from '../../src/config/timeout.js';

const never = new Promise(() => {});

it('gives what the task gives, and leaves no timer behind', async () => {
  vi.useFakeTimers();
  expect(await withTimeout(Promise.resolve('owl'), 1000)).toBe('owl');
  await expect(withTimeout(Promise.reject(new Error('lost')), 1000)).rejects.toThrow('lost');
  const timers = vi.getTimerCount();
  vi.useRealTimers();
  expect(timers).toBe(0);
});

it('fails, or falls back, when the time is up', async () => {
  await expect(withTimeout(never, 1)).rejects.toThrow(TimeoutError);
  expect(await withTimeout(never, 1, () => 'late')).toBe('late');
});
