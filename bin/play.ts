import { randomInt } from 'node:crypto';
import type { BagelsMode } from '../src/games/bagels/state.js';
import { playBagels } from '../src/terminal/bagels.js';
import { say, withConsole } from '../src/terminal/console.js';
import { treeSourceFor } from '../src/terminal/file-tree-source.js';
import { playTwenty } from '../src/terminal/twenty.js';

const SETUP = [
  'Fermi needs a Discord bot token. To get one:',
  '',
  '  1. Open https://discord.com/developers/applications and press New Application.',
  '  2. Under Bot, turn on Message Content Intent, so that people can type their moves.',
  '  3. Under Bot, press Reset Token, and copy the token.',
  '  4. In this folder, make a file called .env with the line DISCORD_TOKEN=your-token',
  '  5. Start Fermi again, and open the invite link that it prints.',
  '',
];

export function bagels(mode: BagelsMode): Promise<void> {
  return withConsole((console) => playBagels(console, mode, randomInt));
}

export async function twenty(path: string | undefined, dataDir: string): Promise<void> {
  const [source, tree] = await treeSourceFor(path, dataDir);
  await withConsole((console) => playTwenty(console, source, tree));
}

/** False when there is nobody to play with, as under a service manager. */
export async function greetWithoutToken(dataDir: string): Promise<boolean> {
  say(...SETUP);
  if (!process.stdin.isTTY) return false;
  await withConsole(async (console) => {
    for (;;) {
      const choice = (
        await console.ask('Meanwhile, play here: 1 for Bagels, 2 for Twenty Questions, Enter to leave. ')
      )?.trim();
      if (!choice) return;
      say('');
      if (choice === '1') return playBagels(console, 'classic', randomInt);
      if (choice === '2') return playTwenty(console, ...(await treeSourceFor(undefined, dataDir)));
    }
  });
  return true;
}
