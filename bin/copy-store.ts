import { existsSync } from 'node:fs';
import type { Settings } from '../src/config/settings.js';
import { counted } from '../src/i18n/text.js';
import { UserError } from '../src/i18n/user-error.js';
import { isAnyShardClaimed } from '../src/jobs/shard-claim.js';
import { copyRecords } from '../src/storage/copy.js';
import { Locks } from '../src/storage/locks.js';
import { sqliteFile } from '../src/storage/open-backend.js';
import { say } from '../src/terminal/console.js';
import { requireBackend } from './storage.js';

export async function copyStore({ dataDir, storeUrl }: Settings): Promise<void> {
  if (!storeUrl) throw new UserError('Set STORE_URL to the Redis or PostgreSQL database to copy into.');
  if (!existsSync(sqliteFile(dataDir)))
    throw new UserError(`There is no ${sqliteFile(dataDir)} to copy. Check DATA_DIR.`);
  if (await isAnyShardClaimed(new Locks(dataDir))) {
    throw new UserError(
      'The bot is running on this data. Stop it first, or its newest moves would be left behind.',
    );
  }
  const [from, to] = [await requireBackend({ dataDir }), await requireBackend({ dataDir, storeUrl })];
  try {
    say(`Copied ${counted(await copyRecords(from, to), 'record')}. The SQLite file is unchanged.`);
  } finally {
    await Promise.all([from, to].map(({ adapter }) => adapter.disconnect?.()));
  }
}
