import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { type Message, t } from '../i18n/message.js';
import { PACKAGE_ROOT } from './package.js';

/** Such as `.env.txt`, `.env.example`, `env` and `fermi.env`. */
const SIMILAR_FILE = /(^|\.)env(\.|\s|$)/i;
const SIMILAR_NAME = /^(discord|bot|fermi|client)?[_-]?(bot)?[_-]?token$/i;

function attempt<Result>(task: () => Result): Result | Error {
  try {
    return task();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function similarName(settings: NodeJS.ProcessEnv): string | undefined {
  return Object.keys(settings).find((name) => SIMILAR_NAME.test(name) && settings[name]?.trim());
}

function otherFileWithToken(folder: string, installFolder: string): string | undefined {
  const names = attempt(() => readdirSync(folder));
  const similar = names instanceof Error ? [] : names.filter((name) => SIMILAR_FILE.test(name));
  return [...similar.map((name) => join(folder, name)), join(installFolder, '.env')].find((path) => {
    const bytes = attempt(() => readFileSync(path));
    return !(bytes instanceof Error) && similarName(parse(bytes));
  });
}

function nearMiss(
  folder: string,
  installFolder: string,
  text: string,
  environment: NodeJS.ProcessEnv,
): Message | undefined {
  if (parse(text).DISCORD_TOKEN?.trim()) return t('host.token.overridden');
  if (/^\s*#\s*DISCORD_TOKEN *= *\S/m.test(text)) return t('host.token.commented');
  const { DISCORD_TOKEN: _empty, ...others } = { ...parse(text), ...environment };
  const name = similarName(others);
  if (name) return t('host.token.other-name', { name });
  const other = otherFileWithToken(folder, installFolder);
  return other ? t('host.token.other-file', { other, file: join(folder, '.env') }) : undefined;
}

/** Says which file was read, and names the likely slip. It never shows a value. */
export function explainMissingToken(
  folder: string,
  environment: NodeJS.ProcessEnv,
  installFolder: string = PACKAGE_ROOT,
): Message {
  const file = join(folder, '.env');
  const bytes = attempt(() => readFileSync(file));
  const isMissing = bytes instanceof Error;
  if (isMissing && Object(bytes).code !== 'ENOENT') {
    return t('host.token.unreadable', { file, cause: String(Object(bytes).code) });
  }
  // UTF-16 without a byte order mark is valid UTF-8, with a zero byte after each letter.
  if (!isMissing && (!isUtf8(bytes) || bytes.includes(0))) return t('host.token.not-utf8', { file });
  const first = t(isMissing ? 'host.token.no-file' : 'host.token.not-in-file', { file });
  const second = nearMiss(folder, installFolder, isMissing ? '' : bytes.toString(), environment);
  return second ? t('host.both', { first, second }) : first;
}
