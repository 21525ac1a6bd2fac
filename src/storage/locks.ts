import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { Queues } from './queues.js';
import { SqliteFile } from './sqlite-file.js';
import { STORE_TIMEOUT } from './store.js';

const USER_LOCKS = 64;
const RETRY_MS = 5;

export type Lock = Pick<SqliteFile, 'close'>;

/**
 * Locks between the processes that share a data folder. Node has no file locks, so each is an open
 * transaction on an empty SQLite file, which the system frees the moment that its process dies.
 */
export class Locks {
  readonly #folder: string;
  readonly #queues = new Queues();

  constructor(dataDir: string) {
    this.#folder = join(dataDir, 'locks');
  }

  /** Closing the lock frees it. Undefined when it is held elsewhere. */
  async take(name: string): Promise<Lock | undefined> {
    await mkdir(this.#folder, { recursive: true });
    const file = await SqliteFile.open(join(this.#folder, name), 0);
    try {
      await file.query('PRAGMA journal_mode = MEMORY');
      await file.query('BEGIN IMMEDIATE');
      return file;
    } catch (error) {
      await file.close();
      if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
      return undefined;
    }
  }

  async names(): Promise<string[]> {
    await mkdir(this.#folder, { recursive: true });
    return readdir(this.#folder);
  }

  /** For records that follow a user across servers, and so across processes. */
  withUser<Result>(user: string, task: () => Promise<Result>): Promise<Result> {
    const name = `users-${crc32(user) % USER_LOCKS}`;
    return this.#queues.run(name, async () => {
      const lock = await this.#waitFor(name);
      try {
        return await task();
      } finally {
        await lock.close();
      }
    });
  }

  // Polls, because a blocking wait would tie up one of the few threads that the store needs.
  async #waitFor(name: string): Promise<Lock> {
    for (let waited = 0; waited < STORE_TIMEOUT; waited += RETRY_MS) {
      const lock = await this.take(name);
      if (lock) return lock;
      await sleep(RETRY_MS);
    }
    throw new Error(`Another process has held the lock ${name} for too long`);
  }
}
