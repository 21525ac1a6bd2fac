import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { SECOND } from '../config/time.js';
import { STORE_TIMEOUT } from './backend.js';
import { LOCKS_FOLDER } from './data-folder.js';
import { Queues } from './queues.js';
import { SqliteFile } from './sqlite-file.js';

const USER_LOCKS = 64;
const RETRY_MS = 5;
/** After this long, new tasks wait while the lock is released, so that other processes can take it. */
const LONGEST_HOLD = SECOND;

/** One period in which this process holds a lock. Any number of tasks may run in it. */
interface Hold {
  since: number;
  tasks: number;
  taken: Promise<void>;
  end(): void;
}

/**
 * Locks between the processes that share a data folder. Node has no file locks, so each is an open
 * transaction on an empty SQLite file, which the system frees the moment that its process dies.
 */
export class Locks {
  readonly folder: string;
  readonly #files = new Map<string, SqliteFile>();
  readonly #holds = new Map<string, Hold>();
  readonly #holdQueues = new Queues();
  readonly #userQueues = new Queues();

  constructor(dataDir: string) {
    this.folder = join(dataDir, LOCKS_FOLDER);
  }

  /** False when another process holds it. */
  async take(name: string): Promise<boolean> {
    const file = this.#files.get(name) ?? (await this.#open(name));
    try {
      await file.query('BEGIN IMMEDIATE');
      return true;
    } catch (error) {
      if (Object(error).code !== 'SQLITE_BUSY') throw error;
      return false;
    }
  }

  async release(name: string): Promise<void> {
    const file = this.#files.get(name);
    await file?.query('ROLLBACK').catch(() => {
      // Closing the file frees the lock too.
      this.#files.delete(name);
      return file.close();
    });
  }

  async names(): Promise<string[]> {
    await mkdir(this.folder, { recursive: true });
    return readdir(this.folder);
  }

  /** Runs one task at a time for a user, across all processes. Users who share a lock file run side by side. */
  withUser<Result>(user: string, task: () => Promise<Result>): Promise<Result> {
    const name = `users-${crc32(user) % USER_LOCKS}`;
    return this.#userQueues.run(user, async () => {
      const hold = this.#holdFor(name);
      hold.tasks++;
      try {
        await hold.taken;
        return await task();
      } finally {
        if (--hold.tasks === 0) hold.end();
      }
    });
  }

  /** Frees every lock. */
  async close(): Promise<void> {
    const files = [...this.#files.values()];
    this.#files.clear();
    await Promise.all(files.map((file) => file.close()));
  }

  async #open(name: string): Promise<SqliteFile> {
    await mkdir(this.folder, { recursive: true });
    const file = await SqliteFile.open(join(this.folder, name), 0);
    await file.query('PRAGMA journal_mode = MEMORY').catch(async (error: unknown) => {
      await file.close();
      throw error;
    });
    this.#files.set(name, file);
    return file;
  }

  #holdFor(name: string): Hold {
    const current = this.#holds.get(name);
    if (current && performance.now() - current.since < LONGEST_HOLD) return current;
    let markEnded = (): void => {};
    const ended = new Promise<void>((resolve) => {
      markEnded = resolve;
    });
    const taken = new Promise<void>((resolve, reject) => {
      const takeAndRelease = async (): Promise<void> => {
        if (current) await sleep(3 * RETRY_MS);
        await this.#waitFor(name);
        resolve();
        await ended;
        await this.release(name);
      };
      this.#holdQueues.run(name, takeAndRelease).catch(reject);
    });
    const end = (): void => {
      if (this.#holds.get(name) === hold) this.#holds.delete(name);
      markEnded();
    };
    const hold: Hold = { since: performance.now(), tasks: 0, taken, end };
    this.#holds.set(name, hold);
    return hold;
  }

  // Polls, because a blocking wait would occupy one of the few threads that the store needs.
  async #waitFor(name: string): Promise<void> {
    for (let waited = 0; waited < STORE_TIMEOUT; waited += RETRY_MS) {
      if (await this.take(name)) return;
      await sleep(RETRY_MS);
    }
    throw new Error(`Another process has held the lock ${name} for too long`);
  }
}
