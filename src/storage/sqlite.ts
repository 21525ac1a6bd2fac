import { KeyvSqlite } from '@keyv/sqlite';
import { type Backend, KEYS_PER_PAGE, keysInRange, type RawEntry } from './backend.js';
import { SqliteFile } from './sqlite-file.js';

const BUSY_TIMEOUT = 5000;

class AtomicSqlite extends KeyvSqlite {
  /** One statement is one transaction, and one flush to disk. */
  async setMany(entries: RawEntry[]): Promise<void> {
    await this.query(
      `INSERT INTO keyv (key, value) SELECT value ->> 0, value ->> 1 FROM json_each(?) WHERE true
       ON CONFLICT (key) DO UPDATE SET value = excluded.value`,
      JSON.stringify(entries.map(({ key, value }) => [key, value])),
    );
  }
}

export async function sqliteBackend(path: string): Promise<Backend> {
  const adapter = new AtomicSqlite({ uri: `sqlite://${path}`, busyTimeout: BUSY_TIMEOUT });
  // The adapter's own connection makes the table. It would prepare every statement anew, so it is then replaced.
  await adapter.close();
  const file = await SqliteFile.open(path, BUSY_TIMEOUT);
  adapter.query = file.query.bind(file);
  adapter.close = file.close.bind(file);
  for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON']) {
    await file.query(`PRAGMA ${pragma}`);
  }
  const page = `SELECT key FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ${KEYS_PER_PAGE}`;
  return {
    adapter,
    keys: (prefix) => keysInRange(prefix, (after, before) => adapter.query(page, after, before)),
    scrub: () => adapter.query('PRAGMA wal_checkpoint(TRUNCATE)'),
  };
}
