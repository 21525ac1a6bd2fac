import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve('fermi-bot/package.json'));
export const VERSION: string = require('fermi-bot/package.json').version;

/** The exit code of `start` when starting again would not help. It is EX_CONFIG in sysexits.h. */
export const EXIT_NEEDS_OPERATOR = 78;
