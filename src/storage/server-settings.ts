import { z } from 'zod';
import { defineRecordType, recordKey } from './record-type.js';
import type { Store } from './store.js';

const serverSettingsSchema = z.object({
  /** Of shared boards. Left out, they follow the server's language in Discord. */
  language: z.string().optional(),
});

/** What a server has chosen in /settings. */
export type ServerSettings = z.infer<typeof serverSettingsSchema>;

/** `settings:<server>:all` */
const SETTINGS = defineRecordType<ServerSettings>({
  name: 'settings',
  version: 1,
  schema: serverSettingsSchema,
  owners: ['server'],
  cached: 20_000,
});

export class ServerSettingsStore {
  constructor(private readonly store: Store) {}

  async of(server: string): Promise<ServerSettings> {
    return (await this.store.readOrSetAside(recordKey(SETTINGS, server, 'all'))) ?? {};
  }
}
