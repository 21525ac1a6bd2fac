import { UserError } from '../i18n/user-error.js';
import type { Backend } from './backend.js';

async function* pagesOf({ adapter, keys }: Backend): AsyncIterable<{ key: string; value: unknown }[]> {
  for await (const page of keys('')) {
    const values = await adapter.getMany(page);
    yield page.map((key, index) => ({ key, value: values[index] }));
  }
}

/**
 * Copies every record byte for byte, and gives their number. A target that holds anything else is
 * refused, so an interrupted copy can be run again but a store in use cannot be overwritten.
 */
export async function copyRecords(from: Backend, to: Backend): Promise<number> {
  for await (const page of pagesOf(to)) {
    const originals = await from.adapter.getMany(page.map(({ key }) => key));
    if (page.some(({ value }, index) => value !== originals[index])) {
      throw new UserError('The store at STORE_URL already holds other records. Copy into an empty database.');
    }
  }
  let copied = 0;
  for await (const page of pagesOf(from)) {
    await to.adapter.setMany(page);
    copied += page.length;
  }
  return copied;
}
