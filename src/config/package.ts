import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve('fermi-bot/package.json'));
export const VERSION: string = require('fermi-bot/package.json').version;
