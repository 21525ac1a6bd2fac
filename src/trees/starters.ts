import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../config/package.js';
import { isTreeFile } from './tree-name.js';

export const STARTER_FOLDER = join(PACKAGE_ROOT, 'trees');
export const STARTERS = readdirSync(STARTER_FOLDER).filter(isTreeFile);
