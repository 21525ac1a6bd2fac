import { z } from 'zod';
import { Refusal } from '../game/refusal.js';
import { counted } from '../game/text.js';
import { HOUR, MINUTE } from '../game/time.js';
import { type Kind, put, slot, type Write } from '../store/slot.js';
import type { Store } from '../store/store.js';

const LESSONS_PER_HOUR = 30;

/** `pace:<user>`: when they taught in the last hour. */
export const PACE: Kind<number[]> = { name: 'pace', schema: z.array(z.number()), ttl: HOUR };

/** The write that counts one more lesson, or a Refusal when the teacher has had their share. */
export async function paced(store: Store, teacher: string, now: number): Promise<Write> {
  const place = slot(PACE, teacher);
  const recent = ((await store.readOrSetAside(place)) ?? []).filter((time) => time > now - HOUR);
  if (recent.length >= LESSONS_PER_HOUR) {
    const wait = counted(Math.ceil((Math.min(...recent) + HOUR - now) / MINUTE), 'minute');
    throw new Refusal(`You can teach ${LESSONS_PER_HOUR} lessons an hour. Try again in ${wait}.`);
  }
  return put(place, [...recent, now]);
}
