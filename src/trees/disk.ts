import { mkdir, open, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

const UNFINISHED_WRITE = /\.(dat|txt)\.\d+$/i;

// write-file-atomic would end the process on this signal. With a listener, a file size limit is an error like any other.
process.on('SIGXFSZ', () => {});

/** For `catch`: a missing file is undefined, and any other failure is still a failure. */
export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(ifMissing)) ?? [];
}

async function flushFolder(folder: string): Promise<void> {
  // Windows cannot flush a folder, and does not need to.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Replaces a file whole or not at all, and resolves once it would survive a power cut. */
export async function writeDurably(path: string, bytes: Uint8Array): Promise<void> {
  const firstMade = await mkdir(dirname(path), { recursive: true });
  // The library takes a short write on a full disk for success, so the bytes go in through writeFile.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, bytes) });
  await flushFolder(dirname(path));
  if (firstMade) await flushFolder(dirname(firstMade));
}

export async function deleteDurably(path: string): Promise<void> {
  await rm(path).then(() => flushFolder(dirname(path)), ifMissing);
}

/** Removes what a crash in the middle of `writeDurably` leaves behind. */
export async function deleteUnfinishedWrites(folder: string): Promise<void> {
  for (const name of await filesIn(folder)) {
    if (UNFINISHED_WRITE.test(name)) await rm(join(folder, name), { force: true });
  }
}
