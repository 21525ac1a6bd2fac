import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../src/config/package.js';
import { DAY, SECOND } from '../src/config/time.js';
import { sqliteFile } from '../src/storage/data-folder.js';
import { withBackend } from '../src/storage/open-backend.js';
import { SqliteFile } from '../src/storage/sqlite-file.js';
import { Person } from '../test/stand-in/person.js';
import { newId } from '../test/stand-in/places.js';
import type { Shown } from '../test/stand-in/shown.js';
import {
  botEnvironment,
  type Environment,
  FERMI,
  Program,
  startProcess,
} from '../test/support/bot-process.js';
import { cableTo } from '../test/support/cable.js';
import { Scene } from '../test/support/scene.js';
import { connectionsAcrossPause, stalledUpload } from '../test/support/slow-network.js';
import { inParallel, median, printMachine, printRow, timed } from './measure.js';

// What storage, jobs and restarts cost a player. It needs Linux and a C compiler.
// Arguments that are store addresses, of empty databases, add the time to recover from a silent connection.

const CROWD = 100;
const STORED_GAMES = 50_000;
const DOWNLOAD_TIME = 7 * SECOND;

/** Each case has a new data folder and a new stand-in for Discord. */
async function inScene(task: (scene: Scene) => Promise<void>): Promise<void> {
  const scene = new Scene({ isStrict: false });
  await scene.discord.listen();
  await task(scene);
  await Promise.all([...Program.running].map((program) => program.kill()));
  scene.close();
}

function start({ discord, dataDir }: Scene, settings: Environment = {}): Promise<Program> {
  return startProcess(discord, dataDir, {
    LOG_LEVEL: 'debug',
    NODE_OPTIONS: '--max-old-space-size=256',
    ...settings,
  });
}

/** Presses a button in another server again and again during the work, and prints how long the presses took. */
async function pressDuring(
  name: string,
  { friend, abroad }: Scene,
  work: () => Promise<unknown>,
): Promise<void> {
  const board = await friend.slash(abroad, 'bagels', { digits: 9, private: true });
  await friend.press(board, '1');
  const times: number[] = [];
  let isWorking = true;
  const duration = timed(work).finally(() => {
    isWorking = false;
  });
  while (isWorking) {
    times.push(await timed(() => friend.press(board, times.length % 2 ? '1' : 'Delete')));
    await sleep(5);
  }
  printRow(name, ...[median(times), Math.max(...times), await duration].map((time) => time.toFixed(0)));
}

/** Reads the SQLite file as a backup tool would, until it is closed. */
async function startReading({ dataDir }: Scene): Promise<SqliteFile> {
  const reader = await SqliteFile.open(sqliteFile(dataDir), 0);
  await reader.query('BEGIN');
  await reader.query('SELECT count(*) FROM keyv');
  return reader;
}

async function forgetting(scene: Scene): Promise<void> {
  const { player, room } = scene;
  await start(scene);
  const reader = await startReading(scene);
  await pressDuring('Ten /forgets, while another program reads the file', scene, () =>
    inParallel(10, 1, async () => player.press(await player.slash(room, 'forget'), 'Forget me')),
  );
  await reader.close();
}

/** Copies one real game into many channels. A tenth of the copies have expired. */
async function storeManyGames(scene: Scene): Promise<void> {
  const { player, room, dataDir } = scene;
  const bot = await start(scene);
  await scene.guess(player, await player.slash(room, 'bagels', { digits: 9 }), '123456789');
  await bot.kill();
  await withBackend({ dataDir }, async ({ adapter }) => {
    const record = JSON.parse(String(await adapter.get(`game:${room.guild_id}:${room.id}`)));
    const fresh = JSON.stringify(record);
    record.value.data.touchedAt -= 7.5 * DAY;
    const expired = JSON.stringify(record);
    await adapter.setMany(
      Array.from({ length: STORED_GAMES }, (_unused, index) => ({
        key: `game:${newId()}:${newId()}`,
        value: index < STORED_GAMES / 10 ? expired : fresh,
      })),
    );
  });
}

async function largeStore(scene: Scene): Promise<void> {
  await storeManyGames(scene);
  const reader = await startReading(scene);
  const bot = await start(scene);
  const sweep = `A sweep of ${STORED_GAMES} games, a tenth expired, while another program reads the file`;
  await pressDuring(sweep, scene, () => bot.waitFor(/Swept/));
  await reader.close();
  await pressDuring('A backup of that store', scene, () =>
    new Program(
      [FERMI, 'backup', 'copy'],
      scene.dataDir,
      botEnvironment(scene.discord, scene.dataDir),
    ).waitFor(/Backed up/),
  );
  await handOver('SIGTERM with a standby, with that store', scene, bot, 0);
}

async function handOver(name: string, scene: Scene, old: Program, downloadTime: number): Promise<void> {
  const standby = await start(scene);
  await pressDuring(name, scene, async () => {
    const upload = await stalledUpload(scene);
    const exited = old.kill('SIGTERM');
    await sleep(downloadTime);
    await Promise.all([upload.finish(), exited, standby.waitFor(/Took over/)]);
    await sleep(SECOND / 2);
  });
}

async function slowDisk(scene: Scene): Promise<void> {
  const library = join(scene.dataDir, 'slow-flush.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, join(PACKAGE_ROOT, 'bench', 'slow-flush.c')]);
  await start(scene, { LD_PRELOAD: library });
  const rate = async (name: string, step: (player: number) => Promise<unknown>): Promise<void> => {
    const rounds = (count: number): Promise<void> =>
      inParallel(CROWD, CROWD, (player) => inParallel(count, 1, () => step(player)));
    await rounds(5);
    printRow(name, Math.round((30 * CROWD * SECOND) / (await timed(() => rounds(30)))));
  };
  for (const [command, options] of [
    ['bagels', { digits: 4, private: true }],
    ['daily', {}],
  ] as const) {
    const begin = (person: Person): Promise<Shown> => person.slash(scene.room, command, options);
    const games = await Promise.all(
      scene.crowd(CROWD).map(async (person) => ({ person, board: await begin(person), presses: 0 })),
    );
    await rate(`/${command} presses`, async (player) => {
      const game = games[player];
      await game?.person.press(game.board, game.presses++ % 2 ? 'Delete' : '1');
    });
    await rate(`/${command} starts`, () => begin(new Person(scene.discord, 'player')));
  }
}

async function silentConnection(scene: Scene, storeUrl: string): Promise<void> {
  const { player, room } = scene;
  const cable = await cableTo(storeUrl);
  await start(scene, { STORE_URL: cable.url });
  const board = await player.slash(room, 'bagels', { digits: 9 });
  cable.silence();
  const recovery = await timed(async () => {
    while (!(await player.press(board, '1')).buttons.includes('Guess')) await sleep(SECOND / 10);
  });
  console.log(
    `${new URL(storeUrl).protocol} played again ${(recovery / SECOND).toFixed(1)} s after going silent.`,
  );
  cable.close();
}

printMachine();
printRow('A press in another server, during', 'median ms', 'worst ms', 'ms in all');
await inScene(forgetting);
await inScene(largeStore);
await inScene(async (scene) =>
  handOver('SIGTERM with a standby, during a 7 s download', scene, await start(scene), DOWNLOAD_TIME),
);
console.log();
printRow(`10 ms a flush, ${CROWD} players`, 'a second');
await inScene(slowDisk);
console.log(`\nConnections used by two moves 10 s apart: ${await connectionsAcrossPause(10 * SECOND)}`);
for (const storeUrl of process.argv.slice(2)) await inScene((scene) => silentConnection(scene, storeUrl));
