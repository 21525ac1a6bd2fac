import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import sqlite3 from 'sqlite3';
import { Queues } from './queues.js';
import { STORE_TIMEOUT } from './store.js';

const USER_LOCKS = 64;
const RETRY_MS = 5;

export interface Lock {
  release(): Promise<void>;
}

function openDatabase(path: string): Promise<sqlite3.Database> {
  return new Promise((resolve, reject) => {
    const database = new sqlite3.Database(path, (error) => (error ? reject(error) : resolve(database)));
  });
}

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

  /** Undefined when it is held elsewhere. */
  async take(name: string): Promise<Lock | undefined> {
    await mkdir(this.#folder, { recursive: true });
    const file = await openDatabase(join(this.#folder, name));
    const release = promisify(file.close).bind(file);
    file.configure('busyTimeout', 0);
    try {
      await promisify(file.exec).call(file, 'PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      return { release };
    } catch (error) {
      await release();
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
        await lock.release();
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
