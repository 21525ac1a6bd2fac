import { type FileHandle, mkdir, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { tryLock } from 'fs-native-extensions';
import { Queues } from './queues.js';
import { STORE_TIMEOUT } from './store.js';

const USER_LOCKS = 64;
const RETRY_MS = 5;

/** Locks between the processes that share a data folder. The system frees them when a process dies. */
export class Locks {
  readonly #folder: string;
  readonly #queues = new Queues();

  constructor(dataDir: string) {
    this.#folder = join(dataDir, 'locks');
  }

  /** Closing the handle frees the lock. Undefined when it is held elsewhere. */
  async take(name: string): Promise<FileHandle | undefined> {
    await mkdir(this.#folder, { recursive: true });
    const file = await open(join(this.#folder, name), 'a');
    let isHeld = false;
    try {
      isHeld = tryLock(file.fd);
      return isHeld ? file : undefined;
    } finally {
      if (!isHeld) await file.close();
    }
  }

  names(): Promise<string[]> {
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
  async #waitFor(name: string): Promise<FileHandle> {
    for (let waited = 0; waited < STORE_TIMEOUT; waited += RETRY_MS) {
      const lock = await this.take(name);
      if (lock) return lock;
      await sleep(RETRY_MS);
    }
    throw new Error(`Another process has held the lock ${name} for too long`);
  }
}
