import type { Attachment } from 'discord.js';
import { Refusal } from '../game/refusal.js';
import { SECOND } from '../game/time.js';
import { checkFileSize } from '../twenty/limits.js';

const TIMEOUT = 20 * SECOND;

/** Checks the size that Discord states, and then the size that really arrives. */
export async function download(
  { url, size }: Pick<Attachment, 'url' | 'size'>,
  timeout: number = TIMEOUT,
): Promise<Buffer> {
  checkFileSize(size);
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeout), redirect: 'error' });
    if (!response.ok) throw new Error(`status ${response.status}`);
    for await (const chunk of response.body ?? []) {
      received += chunk.length;
      checkFileSize(received);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('I could not download that file from Discord. Please upload it again.');
  }
  return Buffer.concat(chunks);
}
