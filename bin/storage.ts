import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../src/game/refusal.js';
import { messageOf } from '../src/game/text.js';
import type { Backend } from '../src/store/backend.js';
import { openBackend, type StoreSettings } from '../src/store/open-backend.js';

export async function requireDataFolder(dataDir: string): Promise<void> {
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    await mkdir(dataDir, { recursive: true });
    await writeFile(probe, 'probe').finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw new Refusal(
      `Cannot write to ${dataDir} (${messageOf(error)}). Set DATA_DIR to a folder that this user can write to.`,
    );
  }
}

export function requireBackend(settings: StoreSettings): Promise<Backend> {
  const advice = settings.storeUrl
    ? 'Check that the server is running, and the address and password in STORE_URL.'
    : 'Check fermi.sqlite in DATA_DIR. If it is damaged, restore it from a backup.';
  return openBackend(settings).catch((error: unknown) => {
    throw new Refusal(`Cannot open the store (${messageOf(error).split('\n')[0]}). ${advice}`);
  });
}
