import { resolve } from 'node:path';
import { z } from 'zod';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';

const wholeNumber = z.coerce.number().int().min(1).max(65535);
const webAddress = z.url({ protocol: /^https?$/ });

export const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/))
    .optional(),
  DATA_DIR: z.string().default('./data'),
  STORE_URL: z.url({ protocol: /^(rediss?|postgres(ql)?)$/ }).optional(),
  DISCORD_API_URL: webAddress.transform((url) => url.replace(/(\/v\d+)?\/*$/, '')).optional(),
  SHARD_COUNT: wholeNumber.optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*]?$/)
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'fatal', 'silent', 'trace']))
    .default('info'),
  HEALTH_PORT: wholeNumber.optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  PRIVACY_URL: webAddress.optional(),
});

/** What to say about each setting that can be wrong. */
const PROBLEMS = {
  DISCORD_TOKEN: 'host.setting.token',
  STORE_URL: 'host.setting.store',
  DISCORD_API_URL: 'host.setting.web-address',
  SHARD_COUNT: 'host.setting.number',
  SHARDS: 'host.setting.shards',
  LOG_LEVEL: 'host.setting.log-level',
  HEALTH_PORT: 'host.setting.number',
  PRIVACY_URL: 'host.setting.web-address',
} as const;

export interface Settings {
  token?: string;
  dataDir: string;
  storeUrl?: string;
  apiUrl?: string;
  shardCount?: number;
  shards?: number[];
  logLevel: string;
  healthPort?: number;
  healthHost: string;
  privacyUrl?: string;
}

/** Docker's --env-file and many hosting panels leave the quotes on a value. */
function unquoted(value: string = ''): string | undefined {
  return (
    value
      .trim()
      .replace(/^["'“‘](.*)["'”’]$/, '$1')
      .trim() || undefined
  );
}

/** A setting left empty is unset. A UserError names each bad one, and never repeats its value. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, unquoted(value)]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const bad = Object.entries(PROBLEMS).filter(([name]) =>
      error.issues.some(({ path }) => path[0] === name),
    );
    throw new UserError(
      bad.map(([name, key]) => t(key, { name })).reduce((first, second) => t('host.both', { first, second })),
    );
  }
  if (data.SHARDS?.some((shard) => shard >= (data.SHARD_COUNT ?? 0))) {
    throw new UserError(t('host.setting.shard-count'));
  }
  return {
    token: data.DISCORD_TOKEN,
    dataDir: resolve(data.DATA_DIR),
    storeUrl: data.STORE_URL,
    apiUrl: data.DISCORD_API_URL,
    shardCount: data.SHARD_COUNT,
    shards: data.SHARDS,
    logLevel: data.LOG_LEVEL,
    healthPort: data.HEALTH_PORT,
    healthHost: data.HEALTH_HOST,
    privacyUrl: data.PRIVACY_URL,
  };
}
