#!/usr/bin/env node
import { host } from '../locales/en/host.js';
import { EXIT_NEEDS_OPERATOR } from '../src/config/package.js';

// On an old Node, importing a library fails with a SyntaxError, so the version is checked first.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const lacksFeatures =
  major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 2);

if (lacksFeatures) {
  console.error(host['host.old-node'].replace('{version}', process.versions.node));
  process.exitCode = process.argv[2] === 'start' ? EXIT_NEEDS_OPERATOR : 1;
} else {
  await import('./cli.js');
}
