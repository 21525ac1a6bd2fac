import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Shown } from '../test/stand-in/shown.js';
import type { Program } from '../test/support/bot-process.js';

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

export function shuffled<Value>(values: readonly Value[], random: () => number): Value[] {
  return values.reduce<Value[]>(
    (mixed, value) => mixed.toSpliced(Math.floor(random() * (mixed.length + 1)), 0, value),
    [],
  );
}

export async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Resident memory, in MB. */
export function memoryOf({ child }: Program): number {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024);
}

/** Seconds for which a virtual machine's host has kept its processors from it. Only Linux tells. */
function stolenSeconds(): number {
  return Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) / 100;
}

export function printMachine(): void {
  if (process.platform === 'linux') {
    const before = stolenSeconds();
    process.once('exit', () => {
      const share = (stolenSeconds() - before) / (process.uptime() * cpus().length);
      console.log(`\nThe machine's host took ${(100 * share).toFixed(1)}% of its processor time meanwhile.`);
    });
  }
  console.log(`${cpus().length} cores (${cpus()[0]?.model}), Node ${process.version}\n`);
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Runs `count` tasks, `width` at a time. */
export async function inParallel(
  count: number,
  width: number,
  task: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: width }, work));
}

/** A refusal is quick, so a benchmark that met one without noticing would pass. */
export function expectText(shown: Shown, pattern: RegExp): Shown {
  if (!pattern.test(shown.text)) throw new Error(`expected ${pattern}, but saw: ${shown.text}`);
  return shown;
}
