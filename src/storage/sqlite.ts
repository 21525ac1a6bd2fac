import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeyvStoreAdapter } from 'keyv';
import { SECOND } from '../config/time.js';
import { type Backend, KEYS_PER_PAGE, keysInRange } from './backend.js';
import { SqliteFile } from './sqlite-file.js';

const BUSY_TIMEOUT = 5 * SECOND;
const PURGE_ATTEMPTS = 5;
const PURGE_PAUSE_MS = 10;
const PURGE_AGAIN_AFTER = 5 * SECOND;

/** A keyv adapter. Reads have their own connection, so that they never wait for a flush to disk. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  namespace?: string;
  #nextPurge: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly writer: SqliteFile,
    private readonly reader: SqliteFile,
    /** Never waits for a lock. A checkpoint that waited for a reader would block every write meanwhile. */
    private readonly checkpointer: SqliteFile,
  ) {
    super();
  }

  /** Runs a statement on the connection that writes. */
  query<Row>(sql: string, ...parameters: unknown[]): Promise<Row[]> {
    return this.writer.query(sql, ...parameters);
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return (await this.getMany<Value>([key]))[0];
  }

  async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const rows = await this.reader.query<{ key: string; value: Value }>(
      'SELECT key, value FROM keyv WHERE key IN (SELECT value FROM json_each(?))',
      JSON.stringify(keys),
    );
    const values = new Map(rows.map(({ key, value }) => [key, value]));
    return keys.map((key) => values.get(key));
  }

  set(key: string, value: unknown): Promise<void> {
    return this.setMany([{ key, value }]);
  }

  /** One statement is one transaction, and one flush to disk. */
  async setMany(entries: { key: string; value: unknown }[]): Promise<void> {
    await this.query(
      `INSERT INTO keyv (key, value) SELECT value ->> 0, value ->> 1 FROM json_each(?) WHERE true
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      JSON.stringify(entries.map(({ key, value }) => [key, value])),
    );
  }

  delete(key: string): Promise<boolean> {
    return this.deleteMany([key]);
  }

  async deleteMany(keys: string[]): Promise<boolean> {
    const sql = 'DELETE FROM keyv WHERE key IN (SELECT value FROM json_each(?)) RETURNING 1';
    return (await this.query(sql, JSON.stringify(keys))).length > 0;
  }

  async clear(): Promise<void> {
    await this.query('DELETE FROM keyv');
  }

  /** Empties the write-ahead log, which holds old values. While another program reads, it is left for later. */
  async purgeDeleted(): Promise<void> {
    for (let attempt = 0; attempt < PURGE_ATTEMPTS && !this.#isClosed; attempt++) {
      // This does the copying without blocking writes, so that the next statement blocks them only briefly.
      await this.checkpointer.query('PRAGMA wal_checkpoint(PASSIVE)');
      const [result] = await this.checkpointer.query<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
      if (!result?.busy) return;
      await sleep(PURGE_PAUSE_MS);
    }
    clearTimeout(this.#nextPurge);
    if (this.#isClosed) return;
    // If this fails, the next sweep tries again and reports the error.
    this.#nextPurge = setTimeout(() => this.purgeDeleted().catch(() => {}), PURGE_AGAIN_AFTER).unref();
  }

  async disconnect(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#nextPurge);
    for (const connection of [this.checkpointer, this.reader, this.writer]) await connection.close();
  }
}

const SET_UP = [
  'PRAGMA journal_mode = WAL',
  'PRAGMA synchronous = FULL',
  'PRAGMA secure_delete = ON',
  'CREATE TABLE IF NOT EXISTS keyv(key VARCHAR(255) PRIMARY KEY, value TEXT)',
];

export async function sqliteBackend(path: string): Promise<Backend> {
  const writer = await SqliteFile.open(path, BUSY_TIMEOUT);
  try {
    for (const statement of SET_UP) await writer.query(statement);
  } catch (error) {
    await writer.close();
    throw error;
  }
  const reader = await SqliteFile.open(path, BUSY_TIMEOUT);
  const adapter = new SqliteAdapter(writer, reader, await SqliteFile.open(path, 0));
  const page = `SELECT key FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ${KEYS_PER_PAGE}`;
  return {
    adapter,
    keys: (prefix) => keysInRange(prefix, (after, before) => reader.query(page, after, before)),
    purgeDeleted: () => adapter.purgeDeleted(),
    async withSnapshot(task) {
      await reader.query('BEGIN');
      try {
        // The snapshot is taken at the first read.
        await reader.query('SELECT 1 FROM keyv LIMIT 1');
        return await task();
      } finally {
        await reader.query('ROLLBACK');
      }
    },
  };
}
