import type { DeserializedData } from 'keyv';
import { z } from 'zod';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { RecordKey, Write } from './record-type.js';

const envelopeSchema = z.object({ value: z.object({ v: z.int(), data: z.unknown().optional() }) });

export class DamagedRecord extends Error {
  override name = 'DamagedRecord';

  constructor(readonly key: string) {
    super(`The record ${key} is damaged`);
  }
}

export function wrap({ type, value }: Write): unknown {
  return { v: type.version, data: value };
}

/** Text that is not a record becomes the value, so that it is reported as damaged and not taken for missing. */
export function deserialize<Value>(text: string): DeserializedData<Value> {
  try {
    const parsed = JSON.parse(text);
    if (envelopeSchema.safeParse(parsed).success) return parsed;
  } catch {
    // Handled below, like JSON of the wrong shape.
  }
  return { value: text as Value };
}

export function unwrap<Value>({ type, key }: RecordKey<Value>, stored: unknown): Value | undefined {
  if (stored === undefined) return undefined;
  const envelope = envelopeSchema.shape.value.safeParse(stored).data;
  if (!envelope) throw new DamagedRecord(key);
  const { v: version, data } = envelope;
  if (data === undefined) return undefined;
  if (version > type.version) throw new UserError(t('error.newer-version'));
  const parsed = type.schema.safeParse(
    version < type.version && type.migrate ? type.migrate(data, version) : data,
  );
  if (!parsed.success) throw new DamagedRecord(key);
  return parsed.data;
}
