// The starters as people meet them, from the event to the reply. Arguments choose parts by name.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/games/bagels/solver/sampling.js';
import { Starters } from '../src/trees/starters/starters.js';
import { Person } from '../test/stand-in/person.js';
import type { Room } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import { type Program, startProcess } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { expectText, inParallel, median, memoryOf, printMachine, printRow, timed } from './measure.js';

const STARTERS = new Starters().names;
const LOCALES = ['en-US', 'es-419', 'pt-BR', 'fr', 'de', 'ja'];
const NETWORK_MS = 40;
/** For a process's first lesson. The others are sent at once, to save time. */
const FILLING_IN_MS = 1000;
const STARTS = 3;
const LESSONS = 2000;
const SERVERS = 3000;
const SERVERS_PER_REPORT = 500;

const random = seededRandom(1_000_003);

function report(name: string, times: number[]): void {
  printRow(name, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
}

async function withBot(
  measure: (scene: Scene, bot: Program) => Promise<void>,
  servers: number = 0,
): Promise<void> {
  const scene = new Scene({ isStrict: false });
  const discord = await scene.discord.listen();
  for (let added = 0; added < servers; added++) discord.addServer();
  const bot = await startProcess(discord, scene.dataDir);
  await sleep(300);
  await measure(scene, bot).finally(async () => {
    await bot.kill();
    scene.close();
  });
}

interface Times {
  starts: number[];
  moves: number[];
  lessons: number[];
}

function noTimes(): Times {
  return { starts: [], moves: [], lessons: [] };
}

/** Answers at random until the bot gives up, and teaches it. */
async function teachAnything(
  scene: Scene,
  room: Room,
  lesson: number,
  times: Times = noTimes(),
): Promise<void> {
  const timedInto = async (list: number[], step: () => Promise<Shown>): Promise<Shown> => {
    const start = performance.now();
    return step().finally(() => list.push(performance.now() - start));
  };
  const teacher = new Person(scene.discord, 'teacher');
  let board = await timedInto(times.starts, () =>
    teacher.slash(room, 'twenty pick', { tree: 'anything', private: true }),
  );
  while (!board.buttons.includes('Teach me')) {
    const label = !board.buttons.includes('Close') && random() < 0.4 ? 'Yes' : 'No';
    board = await timedInto(times.moves, () => teacher.press(board, label));
  }
  const form = await teacher.press(board, 'Teach me');
  if (lesson <= 1) await sleep(FILLING_IN_MS);
  // In base 8, since a lesson with the number 1488 is held for review.
  const number = (lesson * 7919).toString(8);
  const [name, question] = [`novelty ${number}`, `Does it have feature ${number}`];
  expectText(await timedInto(times.lessons, () => teacher.fill(form, name, question)), /I learned/);
}

async function firstGames(): Promise<void> {
  const commands: [string, Record<string, string | number>, string?][] = [
    ['bagels', { digits: 3 }],
    ...STARTERS.map((tree): [string, { tree: string }] => ['twenty pick', { tree }]),
    ['twenty pick', { tree: 'anything.dat' }, 'ja'],
    ['twenty guess', { tree: 'anything.dat' }],
  ];
  for (const [command, options, locale = 'en-US'] of commands) {
    const times: number[] = [];
    while (times.length < STARTS) {
      await withBot(async ({ discord, player, room }) => {
        discord.delayMs = NETWORK_MS;
        player.locale = locale;
        times.push(await timed(() => player.slash(room, command, options)));
      });
    }
    report(
      `First /${command} ${Object.values(options)} after a start, ${locale}, ${NETWORK_MS} ms network`,
      times,
    );
  }
}

function lessons(): Promise<void> {
  return withBot(async (scene, bot) => {
    let times = noTimes();
    for (let lesson = 1; lesson <= LESSONS; lesson++) {
      await teachAnything(scene, scene.room, lesson, times);
      if (lesson % 100 === 80) times = noTimes();
      if (![20, 500, LESSONS].includes(lesson)) continue;
      report(`Lessons ${lesson - 19} to ${lesson} in anything, at ${memoryOf(bot)} MB`, times.lessons);
      report('The first question after each', times.starts);
      report('The other moves', times.moves);
    }
    await bot.kill('SIGTERM');
    const again = await startProcess(scene.discord, scene.dataDir);
    await sleep(300);
    times = noTimes();
    await teachAnything(scene, scene.room, 0, times).finally(() => again.kill());
    report('The first question after a restart', times.starts);
    report('The first lesson after it', times.lessons);
  });
}

function sixLanguages(): Promise<void> {
  return withBot(async (scene, bot) => {
    for (const locale of LOCALES) {
      for (const tree of STARTERS) {
        for (const command of ['twenty pick', 'twenty guess']) {
          const person = Object.assign(new Person(scene.discord, 'player'), { locale });
          await person.slash(scene.room, command, { tree, private: true });
          // A question that is not understood unpacks all of the index.
          if (command === 'twenty guess') await person.slash(scene.room, 'ask', { question: 'is it qwzx' });
        }
      }
    }
    printRow('Every starter in six languages, in both games', `${memoryOf(bot)} MB`);
  });
}

function manyServers(): Promise<void> {
  return withBot(async (scene, bot) => {
    const rooms = scene.discord.servers.flatMap((server) => server.rooms.slice(0, 1));
    for (let taught = 0; taught < SERVERS; taught += SERVERS_PER_REPORT) {
      await inParallel(SERVERS_PER_REPORT, 10, (at) =>
        teachAnything(scene, rooms[taught + at] ?? scene.room, at),
      );
      printRow(`${taught + SERVERS_PER_REPORT} servers have taught anything`, `${memoryOf(bot)} MB`);
    }
  }, SERVERS);
}

const PARTS = { first: firstGames, lessons, languages: sixLanguages, servers: manyServers };
const wanted = process.argv.slice(2);
printMachine();
printRow('', 'median', 'worst');
for (const [name, measure] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await measure();
