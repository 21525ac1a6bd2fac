import { vi } from 'vitest';

/** Retries a check until it passes. The limit only ends a test that is stuck, so a busy machine cannot reach it. */
export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}
