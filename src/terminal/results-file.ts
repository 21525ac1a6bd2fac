import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Knowledge } from '../games/twenty/guessing/knowledge.js';
import { learn } from '../games/twenty/guessing/learning.js';
import { addResult, bucketOf, type GameResult, gameResultSchema } from '../games/twenty/guessing/results.js';
import { ifMissing, writeDurably } from '../trees/disk.js';

export function resultsIn(knowledge: Knowledge): GameResult[] {
  return knowledge.results.flatMap((bucket) => bucket ?? []);
}

export function learnResults(knowledge: Knowledge, results: readonly GameResult[]): void {
  for (const result of results) {
    const bucket = bucketOf(result);
    learn(knowledge, bucket, addResult(knowledge.results[bucket] ?? [], result));
  }
}

export async function readResults(path: string): Promise<GameResult[]> {
  const text = await readFile(path, 'utf8').catch(ifMissing);
  return text ? z.array(gameResultSchema).parse(JSON.parse(text)) : [];
}

export function writeResults(path: string, results: readonly GameResult[]): Promise<void> {
  return writeDurably(path, Buffer.from(JSON.stringify(results)));
}
