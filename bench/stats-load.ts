import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { dayOf, SECOND } from '../src/config/time.js';
import { LEADERBOARDS } from '../src/stats/leaderboards.js';
import { openBackend } from '../src/storage/open-backend.js';
import { Person } from '../test/stand-in/person.js';
import { newId, type Room } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import { botEnvironment, Program, startProcess } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { inParallel, median, memoryOf, printMachine, printRow, timed } from './measure.js';

// Leaderboards, finished games and daily posts at their largest, in a 256 MB heap.
// The argument is how many servers get a daily post. The 10,000 by default take about ten minutes.

const PLAYERS = 100_000;
const SERVERS = Number(process.argv[2] ?? 10_000);
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };
const CROWD = 100;
const FLUSH_MS = 10;

const scene = new Scene({ isStrict: false });
const discord = await scene.discord.listen();
const { player, room, abroad, dataDir } = scene;

async function seed(records: [key: string, data: unknown][]): Promise<void> {
  const { adapter } = await openBackend({ dataDir });
  await adapter.setMany(
    records.map(([key, data]) => ({ key, value: JSON.stringify({ value: { v: 1, data } }) })),
  );
  await adapter.disconnect?.();
}

/** In format 1, whose buckets are the largest and must also be migrated. */
function manyPlayers(): [string, unknown][] {
  const buckets = Array.from({ length: 128 }, (): Record<string, unknown> => ({}));
  for (let index = 0; index < PLAYERS; index++) {
    const [games, guesses] = [5 + (index % 40), 40 + (index % 397)];
    const length = {
      totals: { games, guesses, best: 2 },
      spread: [0, 1, 2, 5, 9, 4, 1],
      ranked: { games, guesses },
    };
    const daily = {
      day: dayOf(Date.now()) - (index % 3),
      guesses: 3 + (index % 9),
      streak: 1 + (index % 50),
    };
    const id = newId();
    Object.assign(buckets[crc32(id) % buckets.length] ?? {}, {
      [id]: { lengths: { 3: length, 4: length }, daily, stumps: index % 5, lessons: index % 7 },
    });
  }
  return buckets.map((bucket, number) => [`players:${room.guild_id}:${number}`, bucket]);
}

function report(name: string, times: number[]): void {
  printRow(name, ...[median(times), Math.max(...times)].map((time) => time.toFixed(1)));
}

/** How long a move in another server takes, again and again, for as long as the work lasts. */
async function meanwhile(
  move: () => Promise<unknown>,
  pause: number,
  work: Promise<unknown>,
): Promise<number[]> {
  let isWorking = true;
  const done = work.finally(() => {
    isWorking = false;
  });
  const times: number[] = [];
  while (isWorking) {
    times.push(await timed(move));
    await sleep(pause);
  }
  await done;
  return times;
}

/** A newcomer's private game, with one guess made and one press left to end it. */
async function nearlyOver(place: Room): Promise<() => Promise<Shown>> {
  const person = new Person(discord, 'player');
  const board = await person.slash(place, 'bagels', { digits: 9, private: true });
  const guessed = await scene.guess(person, board, '123456789');
  return () => person.press(guessed, 'Give up');
}

async function largeServer(title: string): Promise<void> {
  const bot = await startProcess(discord, dataDir, SMALL_HEAP);
  const board = await player.slash(abroad, 'bagels', { digits: 9, private: true });
  const press = (): Promise<Shown> => player.press(board, 'Delete');
  await press();
  const names = Object.keys(LEADERBOARDS);
  const ask = (index: number): Promise<number> =>
    timed(() => player.slash(room, 'leaderboard', { board: names[index % names.length] ?? '' }));
  for (const when of ['just after a restart', 'again']) {
    const answers = Promise.all(Array.from({ length: 10 }, (_unused, index) => ask(index)));
    const waits = await meanwhile(press, 2, answers);
    report(`${title}: ten leaderboards, ${when}`, await answers);
    report('A button in another server meanwhile', waits);
  }
  for (const [place, where] of [
    [room, 'there'],
    [abroad, 'in a small server'],
  ] as const) {
    const times: number[] = [];
    // Enough to rewrite nearly every bucket of the large server.
    while (times.length < (place === room ? 600 : 100)) times.push(await timed(await nearlyOver(place)));
    report(`Finishing a game ${where}`, times);
  }
  printRow('Resident memory', `${memoryOf(bot)} MB`, '');
  await bot.kill();
}

async function slowDisk(): Promise<void> {
  const script = fileURLToPath(new URL('bots/slow-flush.js', import.meta.url));
  const bot = await new Program(
    [script, String(FLUSH_MS)],
    dataDir,
    botEnvironment(discord, dataDir),
  ).waitFor(/is ready/);
  const games = 10 * CROWD;
  const rate = async (name: string, step: (index: number) => Promise<unknown>): Promise<void> =>
    printRow(name, Math.round((games * SECOND) / (await timed(() => inParallel(games, CROWD, step)))));
  const start = (command: string, options = {}): Promise<Shown> =>
    new Person(discord, 'player').slash(abroad, command, options);
  const board = await player.slash(abroad, 'bagels', { digits: 9, private: true });
  await inParallel(CROWD, CROWD, () => player.press(board, 'Delete'));
  await rate('/bagels starts', () => start('bagels', { digits: 3, private: true }));
  await rate('/daily starts', () => start('daily'));
  for (const [place, where] of [
    [abroad, 'a small server'],
    [room, 'the large server'],
  ] as const) {
    const ends: (() => Promise<Shown>)[] = [];
    await inParallel(games, CROWD, async () => ends.push(await nearlyOver(place)));
    await rate(`Games ended in ${where}`, async (index) => ends[index]?.());
  }
  await bot.kill();
}

async function dailyPosts(): Promise<void> {
  const channels = Array.from({ length: SERVERS }, () => discord.addServer().rooms[0] as Room);
  for (const channel of channels) discord.rooms.set(channel.id, channel);
  await seed(channels.map(({ id, guild_id }) => [`settings:${guild_id}:all`, { dailyChannel: id }]));
  const postedAt: number[] = [];
  const posts = Promise.all(
    channels.map((channel) =>
      discord.messages.nextPost(channel).then(() => postedAt.push(performance.now())),
    ),
  );
  const bot = await startProcess(discord, dataDir, {
    ...SMALL_HEAP,
    SHARD_COUNT: String(Math.ceil(SERVERS / 1000)),
  });
  await player.slash(abroad, 'bagels', { digits: 9 });
  let guess = 0;
  const type = (): Promise<Shown> =>
    player.type(abroad, (guess++).toString(9).padStart(9, '0').replaceAll('0', '9'));
  const typed = await meanwhile(type, SECOND / 5, posts);
  const seconds = ((postedAt.at(-1) ?? 0) - (postedAt[0] ?? 0)) / SECOND;
  const busiest = Math.max(
    ...postedAt.map((time, index) => postedAt.findLastIndex((later) => later < time + SECOND) - index + 1),
  );
  report('A typed move during the daily posts, five a second', typed);
  console.log(
    `\n${SERVERS} daily posts took ${seconds.toFixed(0)} s, at most ${busiest} in a second, in ${memoryOf(bot)} MB.`,
  );
  await bot.kill();
}

printMachine();
await seed(manyPlayers());
printRow('', 'median ms', 'worst ms');
await largeServer(`${PLAYERS} players in format 1`);
await largeServer('The same, now migrated');
console.log();
printRow(`${FLUSH_MS} ms a flush, ${CROWD} players at once`, 'a second');
await slowDisk();
console.log();
printRow('', 'median ms', 'worst ms');
await dailyPosts();
scene.close();
