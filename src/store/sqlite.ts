import { KeyvSqlite } from '@keyv/sqlite';
import { type Backend, KEYS_PER_PAGE, keysInRange, type RawEntry } from './backend.js';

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

export async function sqliteBackend(file: string): Promise<Backend> {
  const adapter = new AtomicSqlite({ uri: `sqlite://${file}`, busyTimeout: 5000 });
  for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON']) {
    await adapter.query(`PRAGMA ${pragma}`);
  }
  const page = `SELECT key FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ${KEYS_PER_PAGE}`;
  return {
    adapter,
    keys: (prefix) => keysInRange(prefix, (after, before) => adapter.query(page, [after, before])),
    scrub: () => adapter.query('PRAGMA wal_checkpoint(TRUNCATE)'),
  };
}
