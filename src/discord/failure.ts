import type { Log } from '../config/log.js';
import { note, type View } from '../games/view.js';
import { UserError } from '../i18n/user-error.js';
import { DamagedRecord } from '../storage/envelope.js';

const CAUSES: [RegExp, string][] = [
  [/ENOSPC|EDQUOT|EFBIG|SQLITE_FULL/, 'my disk is full'],
  [/EROFS|EACCES|EPERM|SQLITE_READONLY/, 'I am not allowed to write to my storage'],
  [/Timeout|ECONN|SQLITE_BUSY/, 'my storage is not answering'],
];

/** What to tell the person. Anything that is not their own mistake is also logged. */
export function explain(error: unknown, log: Log): View {
  if (error instanceof UserError) return note(`⚠️ ${error.message}`);
  log.error({ error }, 'Could not complete a request');
  if (error instanceof DamagedRecord) {
    return note(
      '⚠️ This game is damaged and cannot go on, so that move was not saved. Please start a new game.',
    );
  }
  const { name, code } = Object(error) as NodeJS.ErrnoException;
  const cause =
    CAUSES.find(([sign]) => sign.test(`${name} ${code}`))?.[1] ?? 'something went wrong on my side';
  return note(
    `⚠️ That was not saved, because ${cause}. Try again, and tell whoever hosts the bot if it goes on.`,
  );
}
