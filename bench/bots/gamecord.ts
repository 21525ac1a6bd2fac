import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/config/package.js';
import { connect } from './connect.js';

const requirePeer = createRequire(join(PACKAGE_ROOT, 'bench', 'peer', 'package.json'));
const { Hangman } = requirePeer('discord-gamecord');

// Every letter on the first page is in the word, and the last is not on it, so twelve presses never end a game.
const OPTIONS = { isSlashGame: true, customWord: 'abcdefghijklz', timeoutTime: 3_600_000 };

await connect(requirePeer('discord.js'), (interaction) =>
  interaction.isChatInputCommand()
    ? new Hangman({ ...OPTIONS, message: interaction }).startGame()
    : undefined,
);
