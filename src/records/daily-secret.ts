import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { DAILY_DIGITS } from '../bagels/daily.js';
import { randomNumber } from '../bagels/number.js';
import { DAY } from '../game/time.js';
import { type Kind, put, slot } from '../store/slot.js';
import type { Store } from '../store/store.js';

export const DAILY_SECRET: Kind<string> = { name: 'daily-secret', schema: z.string(), ttl: 2 * DAY };

/**
 * Derived from the bot's token, so processes that ask at the same moment agree without a lock.
 * Then stored, so resetting the token does not change the number in mid-day.
 */
export async function dailySecret(store: Store, token: string, day: number): Promise<string> {
  const place = slot(DAILY_SECRET, day);
  const stored = await store.readOrSetAside(place);
  if (stored) return stored;
  const digest = createHmac('sha256', token).update(`daily bagels ${day}`).digest();
  let word = 0;
  const secret = randomNumber(DAILY_DIGITS, (limit) => digest.readUInt32BE(4 * word++) % limit);
  await store.commit([put(place, secret)]);
  return secret;
}
