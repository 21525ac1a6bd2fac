import { execFile } from 'node:child_process';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { MINUTE, SECOND } from '../src/config/time.js';
import { withTimeout } from '../src/config/timeout.js';
import { messageOf } from '../src/i18n/text.js';
import { type Program, startProcess } from '../test/support/bot-process.js';
import { Scene } from '../test/support/scene.js';
import { BAGELS_SITUATIONS } from './isolation-bagels.js';
import type { Situation } from './isolation-situation.js';
import { TREE_SITUATIONS } from './isolation-trees.js';
import { printMachine, printRow, timed } from './measure.js';

// One server does its worst, inside the stated limits, while a player in another presses a button
// again and again. Each situation gets a new bot in a 256 MB heap. Arguments choose situations by name.

const SITUATIONS: Situation[] = [...TREE_SITUATIONS, ...BAGELS_SITUATIONS];

const SETTINGS = { NODE_OPTIONS: '--max-old-space-size=256' };
const PRESS_EVERY = 20;
const SAMPLE_EVERY = 200;
const TIME_LIMIT = 5 * MINUTE;

/** Resident memory in MB, asked for without pausing this process, which is timing presses. */
async function sampleMemory({ child }: Program): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)]);
  return Math.round(Number(stdout) / 1024);
}

/** This process is Discord too, and stops for a tenth of a second to parse a large download. That is not the bot's doing. */
async function waitLessOwnPause(press: () => Promise<unknown>): Promise<number> {
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  await sleep(2);
  const wait = await timed(press);
  await sleep(1);
  pauses.disable();
  return wait - Math.min(wait, pauses.max / 1e6);
}

/** The largest figure that `sample` gives before the work ends. */
async function worstDuring(
  work: Promise<unknown>,
  pause: number,
  sample: () => Promise<number>,
): Promise<number> {
  let isOver = false;
  const end = (): void => {
    isOver = true;
  };
  work.then(end, end);
  let worst = 0;
  do {
    worst = Math.max(worst, await sample());
    await sleep(pause);
  } while (!isOver);
  return worst;
}

async function measure({ name, prepare }: Situation): Promise<void> {
  const scene = new Scene({ isStrict: false });
  const discord = await scene.discord.listen();
  let bot = await startProcess(discord, scene.dataDir, SETTINGS);
  const restart = async (meanwhile?: () => Promise<void>): Promise<void> => {
    await bot.kill('SIGTERM');
    await meanwhile?.();
    bot = await startProcess(discord, scene.dataDir, SETTINGS);
  };
  try {
    const start = await withTimeout(prepare(scene, restart), TIME_LIMIT);
    const board = await scene.friend.slash(scene.abroad, 'bagels', { digits: 3 });
    const press = (): Promise<unknown> => withTimeout(scene.friend.press(board, 'Delete'), 10 * SECOND);
    await press();
    const work = timed(() => withTimeout(start(), TIME_LIMIT));
    const waits: number[] = [];
    const timedPress = async (): Promise<unknown> => waits.push(await timed(press));
    const [wait, memory, elapsed] = await Promise.all([
      worstDuring(work, PRESS_EVERY, () => waitLessOwnPause(timedPress)),
      worstDuring(work, SAMPLE_EVERY, () => sampleMemory(bot)),
      work,
    ]);
    const worst = [wait, Math.max(...waits)].map((time) => `${time.toFixed(0)} ms`);
    printRow(name, ...worst, `${memory} MB`, `${(elapsed / SECOND).toFixed(1)} s`);
  } catch (error) {
    printRow(name, `failed: ${messageOf(error)}`, '', '', '');
    console.error(bot.output.slice(-1500));
    process.exitCode = 1;
  } finally {
    await bot.kill();
    scene.close();
  }
}

const wanted = process.argv.slice(2);
printMachine();
printRow('Situation', "Neighbour's worst wait", "With the stand-in's pauses", 'Peak resident memory', 'Took');
for (const situation of SITUATIONS) {
  if (!wanted.length || wanted.some((words) => situation.name.includes(words))) await measure(situation);
}
