import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isTreeFile } from './tree-name.js';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('fermi-bot/package.json'));

export const STARTER_FOLDER = join(PACKAGE_ROOT, 'trees');
export const STARTERS = readdirSync(STARTER_FOLDER).filter(isTreeFile);
