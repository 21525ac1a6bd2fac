import { resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from '../i18n/user-error.js';

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with http:// or https://',
});

export const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, 'must be the token alone, with no spaces or line breaks'))
    .optional(),
  DATA_DIR: z.string().default('./data'),
  STORE_URL: z
    .url({ protocol: /^(rediss?|postgres(ql)?)$/, error: 'must be a redis:// or postgres:// address' })
    .optional(),
  DISCORD_API_URL: webAddress.transform((url) => url.replace(/(\/v\d+)?\/*$/, '')).optional(),
  SHARD_COUNT: wholeNumber(1, 65535).optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*]?$/, 'must be a list of shard numbers, such as [0,1]')
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['debug', 'info', 'warn', 'error', 'fatal', 'silent', 'trace'],
        'must be debug, info, warn or error',
      ),
    )
    .default('info'),
  HEALTH_PORT: wholeNumber(1, 65535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  PRIVACY_URL: webAddress.optional(),
});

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

/** A setting left empty is unset. A UserError names each bad one, and never repeats its value. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error)
    throw new UserError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  if (data.SHARDS?.some((shard) => shard >= (data.SHARD_COUNT ?? 0))) {
    throw new UserError('SHARDS needs a SHARD_COUNT that is greater than every number in it.');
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
