import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../src/i18n/text.js';
import { UserError } from '../src/i18n/user-error.js';
import type { Backend } from '../src/storage/backend.js';
import { openBackend, type StoreSettings } from '../src/storage/open-backend.js';

export async function requireDataFolder(dataDir: string): Promise<void> {
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    await mkdir(dataDir, { recursive: true });
    await writeFile(probe, 'probe').finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw new UserError(
      `Cannot write to ${dataDir} (${messageOf(error)}). Set DATA_DIR to a folder that this user can write to.`,
    );
  }
}

export function requireBackend(settings: StoreSettings): Promise<Backend> {
  const advice = settings.storeUrl
    ? 'Check that the server is running, and the address and password in STORE_URL.'
    : 'Check fermi.sqlite in DATA_DIR. If it is damaged, restore it from a backup.';
  return openBackend(settings).catch((error: unknown) => {
    throw new UserError(`Cannot open the store (${messageOf(error).split('\n')[0]}). ${advice}`);
  });
}
