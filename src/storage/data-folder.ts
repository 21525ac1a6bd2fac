import { access, constants, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Message, t } from '../i18n/message.js';
import { messageOf } from '../i18n/text.js';
import { UserError } from '../i18n/user-error.js';

/** The folders of DATA_DIR that hold a folder for each server. */
export const SERVER_FOLDERS = ['trees', 'versions', 'uploads'];
export const LOCKS_FOLDER = 'locks';

const { R_OK, W_OK } = constants;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'fermi.sqlite');
}

async function accessProblem(dataDir: string, path: string, mode: number): Promise<Message | undefined> {
  try {
    await access(path, mode);
    return undefined;
  } catch (error) {
    const { code } = Object(error);
    // It may be there a moment later, as the log is when another process opens the store.
    if (code === 'ENOENT') return undefined;
    const owner = (await stat(path).catch(() => undefined))?.uid;
    if (owner === undefined) return undefined;
    const user = process.getuid?.() ?? owner;
    return owner !== user && code === 'EACCES'
      ? t('host.folder.other-owner', { path, owner: String(owner), user: String(user), folder: dataDir })
      : t('host.folder.no-access', { path, cause: String(code) });
  }
}

/** Makes the folder if need be. Throws a UserError unless the bot can use it, its store and its locks. */
export async function requireDataFolder(dataDir: string): Promise<void> {
  const locks = join(dataDir, LOCKS_FOLDER);
  const paths = [
    ...['', LOCKS_FOLDER, ...SERVER_FOLDERS].map((name) => join(dataDir, name)),
    ...['', '-wal', '-shm'].map((suffix) => sqliteFile(dataDir) + suffix),
    ...(await readdir(locks).catch(() => [])).map((name) => join(locks, name)),
  ];
  for (const path of paths) {
    const problem = await accessProblem(dataDir, path, R_OK | W_OK);
    if (problem) throw new UserError(problem);
  }
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    await mkdir(dataDir, { recursive: true });
    await writeFile(probe, 'probe').finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw new UserError(t('host.folder.unwritable', { folder: dataDir, cause: messageOf(error) }));
  }
}

/** The first of the servers' folders or files that the bot cannot use. It affects only that server. */
export async function findServerFileProblem(dataDir: string): Promise<Message | undefined> {
  const folders = SERVER_FOLDERS.map((name) => join(dataDir, name));
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      // A file is changed by replacing it, which needs write access only to its folder.
      const problem = await accessProblem(dataDir, path, entry.isDirectory() ? R_OK | W_OK : R_OK);
      if (problem) return problem;
      if (entry.isDirectory()) folders.push(path);
    }
  }
  return undefined;
}
