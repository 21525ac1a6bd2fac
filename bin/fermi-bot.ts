#!/usr/bin/env node
import { Command } from 'commander';
import { config } from 'dotenv';
import { VERSION } from '../src/config/package.js';
import type { Settings } from '../src/config/settings.js';
import { printable } from '../src/i18n/text.js';
import { UserError } from '../src/i18n/user-error.js';

// Each action imports what it needs, so that the terminal games never load discord.js.

const EXAMPLES = `
Examples:
  fermi-bot start                   run the bot with DISCORD_TOKEN from .env
  fermi-bot play bagels --reverse   let the computer guess your number
  fermi-bot play twenty zoo.dat     play one tree, and save lessons to it
  fermi-bot check trees/*.dat       find the mistakes in tree files`;

async function settings(): Promise<Settings> {
  config({ quiet: true });
  return (await import('../src/config/settings.js')).readSettings(process.env);
}

function exitWith(isSuccess: boolean): void {
  process.exitCode = isSuccess ? 0 : 1;
}

const program = new Command('fermi-bot')
  .description('A Discord bot that plays Bagels and a Twenty Questions that learns.')
  .version(VERSION)
  .showHelpAfterError('Run fermi-bot --help to see what it can do.')
  .addHelpText('after', EXAMPLES);

program
  .command('start')
  .description('run the bot')
  .action(async () => {
    const { token, ...rest } = await settings();
    if (token) await (await import('./run.js')).run({ ...rest, token });
    else exitWith(await (await import('./play.js')).greetWithoutToken(rest.dataDir));
  });

const play = program.command('play').description('play in this terminal');
play
  .command('bagels')
  .description('guess a number; type "hint" or "give up" as a guess, and "review" after a round')
  .option('--reverse', 'the computer guesses your number')
  .action(async ({ reverse }) => (await import('./play.js')).bagels(reverse ? 'reverse' : 'classic'));
play
  .command('twenty')
  .description('Twenty Questions; you can also answer "not sure", "back" or "stop"')
  .argument('[path]', 'a tree file, or a directory of them (default: the starter trees)')
  .action(async (path) => (await import('./play.js')).twenty(path, (await settings()).dataDir));

program
  .command('check')
  .description('validate tree files and print their figures')
  .argument('<file...>')
  .action(async (paths) => exitWith(await (await import('../src/terminal/check.js')).checkFiles(paths)));

program
  .command('doctor')
  .description('check the token, the Message Content grant, the store and the data folder')
  .action(async () => exitWith(await (await import('./doctor.js')).doctor(await settings())));

program
  .command('copy-store')
  .description('copy the SQLite store in DATA_DIR to the empty store at STORE_URL')
  .action(async () => (await import('./copy-store.js')).copyStore(await settings()));

// Output piped into `head` is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? printable(error.message) : error);
  process.exit(1);
});
