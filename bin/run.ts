import { randomInt } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import pTimeout from 'p-timeout';
import { createLog } from '../src/config/log.js';
import { SECOND } from '../src/config/time.js';
import { UserError } from '../src/i18n/user-error.js';
import { serveHealth } from '../src/jobs/health.js';
import { pooledAdviser } from '../src/sessions/solver-pool.js';
import { Store } from '../src/storage/store.js';
import { startBot } from './bot.js';
import type { BotSettings } from './services.js';
import { requireBackend, requireDataFolder } from './storage.js';

const TIME_TO_FINISH = 8 * SECOND;

function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
}

/** Runs the bot until it is told to stop, or Discord turns it away. */
export async function run(settings: BotSettings): Promise<never> {
  // Left alone, V8 lets a busy process grow to four times its live data before collecting.
  setFlagsFromString('--heap-growing-percent=60');
  const log = createLog(settings.logLevel);
  // An event that discord.js cannot parse must not end everyone's games.
  process.on('unhandledRejection', (error) => log.error({ error }, 'Unexpected failure'));
  await requireDataFolder(settings.dataDir);
  const store = new Store(await requireBackend(settings));
  const bot = await startBot(settings, {
    store,
    log,
    now: Date.now,
    random: randomInt,
    advise: pooledAdviser(),
  });
  const stopped = stopSignal();
  if (settings.healthPort) await serveHealth(settings.healthHost, settings.healthPort, bot.health);
  bot.jobs.runAll();

  const failure = await Promise.race([stopped, bot.disconnected]);
  // Every confirmed move is already saved, so running out of time here loses nothing.
  await pTimeout(
    bot.stop().then(() => store.close()),
    { milliseconds: TIME_TO_FINISH, fallback: () => log.warn('Gave up waiting for work in progress') },
  );
  if (failure) throw new UserError(failure);
  log.info('Stopped');
  process.exit(0);
}
