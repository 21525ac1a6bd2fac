import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readTree } from '../src/knowledge/dat/read.js';
import { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import { FERMI, startProcess } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { numberedTree } from '../test/support/zoo.js';
import { sheetFeatures, starterFeatures } from './feature-tables.js';
import { report, time, timeCommand } from './feature-timing.js';
import { inParallel, printMachine, printRow, timed } from './measure.js';

// Each feature as a user meets it, from the event to the reply. Trees and sheets given as arguments are timed too.

const scene = new Scene({ isStrict: false });
const discord = await scene.discord.listen();
const { player, moderator, room } = scene;

function newRoom(): Room {
  const server = discord.addServer();
  discord.gateway.dispatch(server.id, 'GUILD_CREATE', server.payload(discord.bot));
  return server.rooms[0] as Room;
}

async function moves(): Promise<void> {
  const board = await player.slash(room, 'bagels', { digits: 9 });
  await timeCommand('Button', () => player.press(board, 'Delete'));
  await time('Typed guess', async (index) => () => player.type(room, `12345678${index + 1}`));
  const daily = await player.slash(room, 'daily');
  await timeCommand('Button in /daily', () => player.press(daily, 'Delete'));
  const flood = 20_000;
  const elapsed = await timed(() => {
    for (let sent = 0; sent < flood; sent++) player.chat(scene.abroad, 'nothing to do with any game');
    return player.slash(scene.abroad, 'help');
  });
  report('1,000 chat messages where no game runs', [(elapsed * 1000) / flood]);
}

async function hints(digits: number): Promise<void> {
  const waits: number[] = [];
  const elsewhere = await player.slash(newRoom(), 'bagels', { digits: 1 });
  await time(`Hint, ${digits} digits`, async (index) => {
    const start = await player.slash(newRoom(), 'bagels', { digits });
    const board = await scene.guess(player, start, `${index + 1}12233445`.slice(0, digits));
    return async () => {
      let isThinking = true;
      const hint = player.press(board, 'Hint').finally(() => {
        isThinking = false;
      });
      while (isThinking) waits.push(await timed(() => player.press(elsewhere, 'Delete')));
      await hint;
    };
  });
  report('A button in another channel meanwhile', waits);
}

async function tree(bytes: Buffer): Promise<void> {
  const size = `${readTree(bytes).answersUnder(0).toLocaleString('en')} answers`;
  let home = room;
  await time(`Upload, ${size}`, async () => {
    home = newRoom();
    return () => scene.upload(bytes, 'zoo.dat', home);
  });
  await time(`Lesson, ${size}`, async (index) => {
    const teacher = new Person(discord, 'teacher');
    await moderator.slash(home, 'stop');
    const form = await scene.stump(teacher, home, []);
    return () => teacher.fill(form, `novelty ${index}`, 'is it new');
  });
  await timeCommand(`Finding an entry, ${size}`, () =>
    moderator.suggest(home, 'trees edit', { tree: 'zoo', entry: 'ing 7' }),
  );
  await timeCommand(`History, ${size}`, () => moderator.slash(home, 'trees history', { tree: 'zoo' }));
  await timeCommand(`Picture, ${size}`, () => moderator.slash(home, 'trees picture', { tree: 'zoo' }));
}

async function manyTrees(): Promise<void> {
  const home = newRoom();
  for (let count = 0; count < 100; count++) await scene.upload(undefined, `tree-${count}.dat`, home);
  await timeCommand('Autocomplete, 100 trees', () => player.suggest(home, 'twenty pick', { tree: 'e-4' }));
  await time('The list, 100 trees', async () => {
    await player.slash(home, 'stop');
    return () => player.slash(home, 'twenty pick');
  });
}

async function leaderboard(players: number): Promise<void> {
  const home = newRoom();
  await inParallel(players, 20, async () => {
    const person = new Person(discord, 'player');
    let board = await person.slash(home, 'bagels', { digits: 1, private: true });
    for (let digit = 1; !board.buttons.includes('Yes'); digit++)
      board = await person.press(board, String(digit), 'Guess');
  });
  const size = players.toLocaleString('en');
  await timeCommand(`Leaderboard, ${size} players`, () =>
    player.slash(home, 'leaderboard', { board: 'mean' }),
  );
}

async function starts(): Promise<void> {
  const bot = () => startProcess(discord, scene.dataDir).then((started) => started.kill());
  await timeCommand(`Start-up, ${discord.servers.length} servers`, bot);
  for (const game of ['bagels', 'twenty', 'mystery']) {
    await timeCommand(`Terminal, play ${game}`, async () =>
      spawnSync(process.execPath, [FERMI, 'play', game]),
    );
  }
}

printMachine();
printRow('', 'median ms', 'worst ms');
const bot = await startProcess(discord, scene.dataDir);
await sleep(200);
await moves();
for (const digits of [3, 6, 9]) await hints(digits);
await manyTrees();
for (const answers of [10_000, 100_000]) await tree(Buffer.from(numberedTree(answers)));
for (const starter of ['elements', 'anything']) await starterFeatures(scene, starter, newRoom);
for (const file of process.argv.slice(2)) {
  await (/\.(dat|txt)$/.test(file) ? tree(readFileSync(file)) : sheetFeatures(scene, file, newRoom));
}
for (const players of [1000, 10_000]) await leaderboard(players);
await bot.kill();
await starts();
scene.close();
