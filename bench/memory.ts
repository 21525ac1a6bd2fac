import { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import { startProcess } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { inParallel, memoryOf, printMachine, printRow } from './measure.js';

// Every game has a new player, so nothing that is kept for a player or a game can hide.

const SERVERS = 250;
const GAMES = 100_000;
const GAMES_PER_ROW = 10_000;
const CHANNELS = 20;

const scene = new Scene({ isStrict: false });
const discord = await scene.discord.listen();
const rooms = Array.from({ length: SERVERS }, () => discord.addServer().rooms[0] as Room);
const bot = await startProcess(discord, scene.dataDir);

async function playOne(index: number): Promise<void> {
  const person = new Person(discord, 'player');
  const board = await person.slash(rooms[index % SERVERS] as Room, 'bagels', { digits: 3, private: true });
  const guessed = await scene.guess(person, board, '123');
  await person.press(guessed, ...(guessed.buttons.includes('No') ? [] : ['Give up']), 'No');
}

printMachine();
printRow('finished games', 'memory');
for (let finished = GAMES_PER_ROW; finished <= GAMES; finished += GAMES_PER_ROW) {
  await inParallel(GAMES_PER_ROW, 20, playOne);
  printRow(finished, `${memoryOf(bot)} MB`);
}
await bot.kill();

console.log();
printRow(`servers of ${CHANNELS} channels`, 'memory', 'start-up');
discord.servers.length = 0;
for (const servers of [1000, 10_000]) {
  while (discord.servers.length < servers) discord.addServer(CHANNELS);
  const begun = performance.now();
  const idle = await startProcess(discord, scene.dataDir, { SHARD_COUNT: String(servers / 1000) });
  printRow(servers, `${memoryOf(idle)} MB`, `${((performance.now() - begun) / 1000).toFixed(1)} s`);
  await idle.kill();
}
scene.close();
