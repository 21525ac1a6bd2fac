import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Settings } from '../src/config/settings.js';
import { createRest, fetchApplication, NO_MESSAGE_CONTENT } from '../src/discord/application.js';
import { messageOf } from '../src/i18n/text.js';
import { UserError } from '../src/i18n/user-error.js';
import { put, recordKey } from '../src/storage/record-type.js';
import { Store } from '../src/storage/store.js';
import { say } from '../src/terminal/console.js';
import { requireBackend, requireDataFolder } from './storage.js';

async function checkDiscord({ token, apiUrl }: Settings): Promise<string[]> {
  if (!token) throw new UserError('DISCORD_TOKEN is not set. Run fermi-bot start to see how to get one.');
  const { name, readsContent, inviteLink } = await fetchApplication(createRest(token, apiUrl));
  return [
    `ok    Token: it belongs to ${name}. Invite link: ${inviteLink}`,
    readsContent
      ? 'ok    Message Content: granted.'
      : `note  Message Content: not granted. ${NO_MESSAGE_CONTENT}`,
  ];
}

async function checkFolder({ dataDir }: Settings): Promise<string[]> {
  await requireDataFolder(dataDir);
  return [`ok    Data folder: ${dataDir} can be written.`];
}

async function checkStore(settings: Settings): Promise<string[]> {
  const store = new Store(await requireBackend(settings));
  try {
    await store.commit([
      put(recordKey({ name: 'probe', version: 1, owners: [], schema: z.never() }, randomUUID()), undefined),
    ]);
  } catch (error) {
    throw new UserError(`Cannot write to it (${messageOf(error)}). Check its free space and permissions.`);
  } finally {
    await store.close();
  }
  return [`ok    Store: ${settings.storeUrl?.split(':')[0] ?? 'SQLite'} can be written.`];
}

const CHECKS = { Token: checkDiscord, 'Data folder': checkFolder, Store: checkStore };

/** True when the bot can run. */
export async function doctor(settings: Settings): Promise<boolean> {
  let isWell = true;
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      say(...(await check(settings)));
    } catch (error) {
      say(`FAIL  ${name}: ${messageOf(error)}`);
      isWell = false;
    }
  }
  return isWell;
}
