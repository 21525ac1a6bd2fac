// Runs after every install. sqlite3's installer never loads the binary that it downloads, and that
// binary needs a newer glibc than many hosts have. This is JavaScript because it runs before the build.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const folder = dirname(createRequire(import.meta.url).resolve('sqlite3/package.json'));

/** In another process, because a broken binary can crash the one that loads it. */
function loads() {
  return spawnSync(process.execPath, ['-e', 'require(process.argv[1])', folder]).status === 0;
}

if (!loads()) {
  console.log('The SQLite driver does not load on this machine. Compiling it, which takes a minute or two.');
  // npm puts node-gyp on the PATH of its scripts.
  spawnSync('node-gyp rebuild --jobs max', { cwd: folder, shell: true, stdio: 'inherit' });
  if (!loads()) {
    console.error(
      'Could not compile the SQLite driver. Install Python, make and a C++ compiler, and try again.',
    );
    process.exitCode = 1;
  }
}
