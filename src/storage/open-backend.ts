import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backend } from './backend.js';
import { STORE_TIMEOUT } from './store.js';

export interface StoreSettings {
  dataDir: string;
  storeUrl?: string;
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'fermi.sqlite');
}

/** Each driver is loaded only when it is used. */
export async function openBackend({ dataDir, storeUrl }: StoreSettings): Promise<Backend> {
  if (storeUrl?.startsWith('redis')) return (await import('./redis.js')).redisBackend(storeUrl);
  if (storeUrl) return (await import('./postgres.js')).postgresBackend(storeUrl, STORE_TIMEOUT);
  await mkdir(dataDir, { recursive: true });
  return (await import('./sqlite.js')).sqliteBackend(sqliteFile(dataDir));
}
