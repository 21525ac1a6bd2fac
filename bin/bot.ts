import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import {
  createRest,
  fetchApplication,
  NO_MESSAGE_CONTENT,
  recommendedShards,
} from '../src/discord/application.js';
import { closeReason, createClient, isConnected } from '../src/discord/client.js';
import { registerCommands } from '../src/discord/register.js';
import { UserError } from '../src/i18n/user-error.js';
import type { Health } from '../src/jobs/health.js';
import { Scheduler } from '../src/jobs/scheduler.js';
import { ShardClaim } from '../src/jobs/shard-claim.js';
import { Standby } from '../src/jobs/standby.js';
import { Locks } from '../src/storage/locks.js';
import { type BotSettings, createServices, type Dependencies } from './services.js';
import { handleEvents } from './wire-discord.js';
import { createJobs } from './wire-jobs.js';

export interface Bot {
  /** Resolves, with the reason, if Discord closes the connection for good. */
  disconnected: Promise<string>;
  jobs: Scheduler;
  sweep(): Promise<void>;
  health(): Promise<Health>;
  /** Resolves once no event is being handled. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

async function connect(client: Client, token: string, disconnected: Promise<string>): Promise<void> {
  const refused = disconnected.then((reason) => Promise.reject(new UserError(reason)));
  await Promise.race([refused, Promise.all([once(client, Events.ClientReady), client.login(token)])]);
}

/** Resolves once the bot is connected and playing. */
export async function startBot(settings: BotSettings, dependencies: Dependencies): Promise<Bot> {
  const { log, store } = dependencies;
  const rest = createRest(settings.token, settings.apiUrl);
  const application = await fetchApplication(rest);
  const { name, readsContent, inviteLink } = application;
  if (!readsContent) log.warn(NO_MESSAGE_CONTENT);

  const count = settings.shardCount ?? (await recommendedShards(rest));
  const shards = { count, ids: settings.shards ?? Array.from({ length: count }, (_unused, shard) => shard) };
  const locks = new Locks(settings.dataDir);
  const claim = new ShardClaim(locks, shards);
  const services = createServices(settings, dependencies, locks, claim.owns);
  const client = createClient(shards, readsContent, settings.apiUrl);
  const { stores } = services;
  const standby = new Standby(claim, () => stores.sessions.resume(claim.owns), log);
  const run = standby.run.bind(standby);
  const { privacyUrl } = settings;
  const frontEnd = handleEvents(client, services, { ...dependencies, application, privacyUrl, run });
  const { commands, commandIds } = frontEnd;
  const jobs = new Scheduler(createJobs(services, client, frontEnd, log), run, log);
  client
    .on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'))
    .on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'Reconnecting to Discord'));
  await registerCommands(rest, application, commands).then(
    ({ ids, hasChanged }) => {
      for (const [command, id] of ids) commandIds.set(command, id);
      if (hasChanged) log.info('Registered the slash commands');
    },
    (error: unknown) => log.error({ error }, 'Could not update the slash commands. Restart to try again'),
  );
  const bot: Bot = {
    disconnected: new Promise((resolve) =>
      client.once(Events.ShardDisconnect, ({ code }) => resolve(closeReason(code))),
    ),
    jobs,
    sweep: () => jobs.run('sweep'),
    health: async () => ({
      gateway: isConnected(client),
      store: await store.isAnswering(),
      standby: !standby.isOn,
    }),
    idle: () => standby.idle(),
    async stop() {
      jobs.stop();
      await standby.end();
      await client.destroy();
      await claim.release();
    },
  };
  try {
    await standby.begin(() => jobs.runAll());
    await connect(client, settings.token, bot.disconnected);
  } catch (error) {
    await bot.stop();
    throw error;
  }
  jobs.startTimers();
  const servers = client.guilds.cache.size;
  log.info({ servers, shards: shards.ids }, `${name} is ready. Add it to a server with ${inviteLink} `);
  return bot;
}
