import { median, printRow, timed } from './measure.js';

const SAMPLES = 9;

export function report(name: string, times: number[]): void {
  printRow(name, ...[median(times), Math.max(...times)].map((time) => time.toFixed(1)));
}

/** `prepare` is not timed. The step that it gives is. */
export async function time(
  name: string,
  prepare: (index: number) => Promise<() => Promise<unknown>>,
): Promise<void> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await timed(await prepare(times.length)));
  report(name, times);
}

export function timeCommand(name: string, step: () => Promise<unknown>): Promise<void> {
  return time(name, async () => step);
}
