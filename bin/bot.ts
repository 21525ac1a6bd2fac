import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import { COMMANDS } from '../commands/index.js';
import {
  createRest,
  fetchApplication,
  NO_MESSAGE_CONTENT,
  recommendedShards,
} from '../src/discord/application.js';
import { closeReason, createClient, isConnected } from '../src/discord/client.js';
import type { Services } from '../src/discord/command.js';
import { registerCommands } from '../src/discord/register.js';
import { Router } from '../src/discord/router.js';
import { UserError } from '../src/i18n/user-error.js';
import { noteDeparture, noteReturn } from '../src/jobs/erase-servers.js';
import type { Health } from '../src/jobs/health.js';
import { ShardClaim } from '../src/jobs/shard-claim.js';
import { Standby } from '../src/jobs/standby.js';
import { sweep } from '../src/jobs/sweep.js';
import { Locks } from '../src/storage/locks.js';
import { type BotSettings, createServices, type Dependencies } from './services.js';

export interface Bot {
  /** Resolves, with the reason, if Discord closes the connection for good. */
  disconnected: Promise<string>;
  sweep(): Promise<void>;
  health(): Promise<Health>;
  stop(): Promise<void>;
}

function listen(client: Client, standby: Standby, router: Router, services: Services): void {
  client
    .on(Events.InteractionCreate, (interaction) => standby.run(() => router.onInteraction(interaction)))
    .on(Events.MessageCreate, (message) => standby.run(() => router.onMessage(message)))
    .on(Events.GuildCreate, ({ id }) => standby.run(() => noteReturn(services, id)))
    .on(Events.GuildDelete, ({ id }) => standby.run(() => noteDeparture(services, id)))
    .on(Events.Error, (error) => services.log.error({ error }, 'The Discord client failed'))
    .on(Events.ShardReconnecting, (shard) => services.log.debug({ shard }, 'Reconnecting to Discord'));
}

async function connect(client: Client, token: string, disconnected: Promise<string>): Promise<void> {
  const refused = disconnected.then((reason) => Promise.reject(new UserError(reason)));
  await Promise.race([refused, Promise.all([once(client, Events.ClientReady), client.login(token)])]);
}

/** Resolves once the bot is connected and playing. */
export async function startBot(settings: BotSettings, dependencies: Dependencies): Promise<Bot> {
  const { log, store } = dependencies;
  const rest = createRest(settings.token, settings.apiUrl);
  const { id, name, readsContent, inviteLink } = await fetchApplication(rest);
  if (!readsContent) log.warn(NO_MESSAGE_CONTENT);
  await registerCommands(rest, id, COMMANDS).then(
    (hasChanged) => hasChanged && log.info('Registered the slash commands'),
    (error: unknown) => log.error({ error }, 'Could not update the slash commands. Restart to try again'),
  );

  const count = settings.shardCount ?? (await recommendedShards(rest));
  const shards = { count, ids: settings.shards ?? Array.from({ length: count }, (_unused, shard) => shard) };
  const locks = new Locks(settings.dataDir);
  const claim = new ShardClaim(locks, shards);
  const services = createServices(settings, dependencies, locks, claim.owns);
  const client = createClient(shards, readsContent, settings.apiUrl);
  const standby = new Standby(claim, () => services.sessions.resume(claim.owns), log);
  listen(client, standby, new Router(COMMANDS, services, client.rest, readsContent), services);

  // The cache includes servers that are having an outage. Until it is filled, it says nothing.
  const isMember = (server: string): boolean => !client.isReady() || client.guilds.cache.has(server);
  const bot: Bot = {
    disconnected: new Promise((resolve) =>
      client.once(Events.ShardDisconnect, ({ code }) => resolve(closeReason(code))),
    ),
    sweep: () => standby.run(() => sweep(services, isMember, log)) ?? Promise.resolve(),
    health: async () => ({
      gateway: isConnected(client),
      store: await store.isAnswering(),
      standby: !standby.isOn,
    }),
    async stop() {
      await standby.end();
      await client.destroy();
      await claim.release();
    },
  };
  try {
    await standby.begin(bot.sweep);
    await connect(client, settings.token, bot.disconnected);
  } catch (error) {
    await bot.stop();
    throw error;
  }
  const servers = client.guilds.cache.size;
  log.info({ servers, shards: shards.ids }, `${name} is ready. Add it to a server with ${inviteLink} `);
  return bot;
}
