import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { Backend } from './backend.js';
import { deserialize } from './envelope.js';
import { recordTypeOf } from './record-type.js';

interface RawRecord {
  key: string;
  value: string;
  ttl?: number;
}

async function rawRecords({ adapter }: Backend, keys: string[]): Promise<RawRecord[]> {
  const values = await adapter.getMany(keys);
  return keys.flatMap((key, index) => {
    const value = values[index];
    return typeof value === 'string' ? [{ key, value }] : [];
  });
}

/** Redis deletes a key by itself only if it is told how long the key has left. */
function withTimeLeft(record: RawRecord): RawRecord {
  const type = recordTypeOf(record.key);
  if (type && !type.ttl) return record;
  const { expires } = deserialize(record.value);
  return { ...record, ttl: expires === undefined ? type?.ttl : Math.max(1, expires - Date.now()) };
}

/** Copies records byte for byte, including types that this release does not know. Gives their number. */
export async function copyRecords(
  from: Backend,
  to: Backend,
  pages: AsyncIterable<string[]> = from.keys(''),
): Promise<number> {
  let copied = 0;
  for await (const keys of pages) {
    const records = await rawRecords(from, keys);
    if (records.length > 0) await to.adapter.setMany(records.map(withTimeLeft));
    copied += records.length;
  }
  return copied;
}

/** Lets an interrupted copy be run again, and keeps a store that is in use from being overwritten. */
export async function refuseOtherRecords(from: Backend, to: Backend): Promise<void> {
  for await (const keys of to.keys('')) {
    const records = await rawRecords(to, keys);
    const originals = await from.adapter.getMany(records.map(({ key }) => key));
    if (records.some(({ value }, index) => value !== originals[index])) {
      throw new UserError(t('host.copy.not-empty'));
    }
  }
}
