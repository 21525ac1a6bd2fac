import { existsSync } from 'node:fs';
import type { Settings } from '../src/config/settings.js';
import { Refusal } from '../src/game/refusal.js';
import { counted } from '../src/game/text.js';
import { copyRecords } from '../src/store/copy.js';
import { Locks } from '../src/store/locks.js';
import { sqliteFile } from '../src/store/open-backend.js';
import { say } from '../src/terminal/console.js';
import { isAnyShardClaimed } from '../src/upkeep/shard-claim.js';
import { requireBackend } from './storage.js';

export async function copyStore({ dataDir, storeUrl }: Settings): Promise<void> {
  if (!storeUrl) throw new Refusal('Set STORE_URL to the Redis or PostgreSQL database to copy into.');
  if (!existsSync(sqliteFile(dataDir)))
    throw new Refusal(`There is no ${sqliteFile(dataDir)} to copy. Check DATA_DIR.`);
  if (await isAnyShardClaimed(new Locks(dataDir))) {
    throw new Refusal(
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
