import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { DAY } from '../config/time.js';
import { DAILY_DIGITS } from '../games/bagels/daily.js';
import { randomNumber } from '../games/bagels/number.js';
import { defineRecordType, put, recordKey } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';

/** `daily-secret:<day>` */
const DAILY_SECRET = defineRecordType<string>({
  name: 'daily-secret',
  version: 1,
  owners: [],
  schema: z.string(),
  // From the first time zone to the last, a date lasts 50 hours.
  ttl: 3 * DAY,
});

/**
 * Derived from the bot's token, so processes that ask at the same moment agree without a lock.
 * Then stored, so resetting the token does not change the number in mid-day.
 */
export async function dailySecret(store: Store, token: string, day: number): Promise<string> {
  const key = recordKey(DAILY_SECRET, day);
  const stored = await store.readOrSetAside(key);
  if (stored) return stored;
  const digest = createHmac('sha256', token).update(`daily bagels ${day}`).digest();
  let word = 0;
  const secret = randomNumber(DAILY_DIGITS, (limit) => digest.readUInt32BE(4 * word++) % limit);
  await store.commit([put(key, secret)]);
  return secret;
}
