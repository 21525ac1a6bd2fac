import { z } from 'zod';
import { UserError } from '../i18n/user-error.js';
import type { RecordKey } from './record-type.js';

/** Raise this, and migrate in `unwrap`, when a record's shape changes. */
const VERSION = 1;

const envelopeSchema = z.object({ value: z.object({ v: z.int(), data: z.unknown().optional() }) });

export class DamagedRecord extends Error {
  override name = 'DamagedRecord';

  constructor(readonly key: string) {
    super(`The record ${key} is damaged`);
  }
}

export function wrap(data: unknown): unknown {
  return { v: VERSION, data };
}

/** For keyv, which would otherwise take a record that it cannot read for a missing one. */
export function deserialize(text: string): { value: unknown } {
  try {
    const parsed = JSON.parse(text);
    return envelopeSchema.safeParse(parsed).success ? parsed : { value: text };
  } catch {
    return { value: text };
  }
}

export function unwrap<Value>({ kind, key }: RecordKey<Value>, stored: unknown): Value | undefined {
  if (stored === undefined) return undefined;
  const envelope = envelopeSchema.shape.value.safeParse(stored).data;
  if (!envelope) throw new DamagedRecord(key);
  if (envelope.v > VERSION) {
    throw new UserError(
      'This was saved by a newer version of Fermi. Ask whoever hosts the bot to upgrade it.',
    );
  }
  if (envelope.data === undefined) return undefined;
  const parsed = kind.schema.safeParse(envelope.data);
  if (!parsed.success) throw new DamagedRecord(key);
  return parsed.data;
}
