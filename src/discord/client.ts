import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  Partials,
  Status,
} from 'discord.js';
import type { Log } from '../config/log.js';
import { HOUR } from '../config/time.js';
import type { Shards } from '../hosting/shard-claim.js';
import { type Message, t } from '../i18n/message.js';
import { plainText } from '../i18n/translate.js';
import { UserError } from '../i18n/user-error.js';
import { throwConnectionFailure } from './application.js';
import { RetryingShards } from './gateway.js';
import { restOptions } from './rest.js';

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;

const REFUSALS: Partial<Record<number, Message>> = {
  [GatewayCloseCodes.AuthenticationFailed]: t('host.discord.bad-token'),
  [GatewayCloseCodes.InvalidShard]: t('host.discord.bad-shards'),
  [GatewayCloseCodes.ShardingRequired]: t('host.discord.bad-shards'),
};

interface ClientSettings {
  shards: Shards;
  readsContent: boolean;
  apiUrl: string | undefined;
  log: Log;
}

/** Resolves, with the reason, when Discord closes the connection in a way that rules out reconnecting. */
export function whenRefused(client: Client): Promise<UserError> {
  return new Promise((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(new UserError(REFUSALS[code] ?? t('host.discord.closed', { code: String(code) }))),
    ),
  );
}

/** Resolves once every shard is ready, however many attempts that takes. */
export async function connect(client: Client, token: string, refused: Promise<UserError>): Promise<void> {
  const ready = new Promise<undefined>((resolve) =>
    client.once(Events.ClientReady, () => resolve(undefined)),
  );
  await client.login(token).catch(throwConnectionFailure);
  const refusal = await Promise.race([ready, refused]);
  if (refusal) throw refusal;
}

function isSelf({ id, client }: { id: string; client: Client }): boolean {
  return id === client.user?.id;
}

/** Whether the bot can read what people type in servers. Discord can take this away while it runs. */
export function hasMessageContent(client: Client): boolean {
  return client.options.intents.has(MessageContent);
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** The client caches only what it needs to work out the bot's own permissions. */
export function createClient({ shards, readsContent, apiUrl, log }: ClientSettings): Client {
  const dropContent = (): void => {
    if (hasMessageContent(client)) log.warn(plainText(t('host.discord.content-withdrawn')));
    client.options.intents = client.options.intents.remove(MessageContent).freeze();
  };
  const client: Client = new Client({
    intents: Guilds | GuildMessages | DirectMessages | (readsContent ? MessageContent : 0),
    allowedMentions: { parse: [] },
    // Everything is sent in Discord's own form, so no key needs converting. That would take a twentieth of a move.
    jsonTransformer: (payload) => payload,
    partials: [Partials.Channel],
    shards: shards.ids,
    shardCount: shards.count,
    rest: restOptions(apiUrl),
    ws: { buildStrategy: (manager) => new RetryingShards(manager, log, dropContent) },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
      UserManager: { maxSize: 0, keepOverLimit: isSelf },
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: { maxSize: 0, keepOverLimit: isSelf },
      VoiceStateManager: 0,
    }),
  });
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  // discord.js keeps a server that removed the bot while a shard was disconnected.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    const current = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !current.has(id));
  });
  // There is no setting for this cache, which gains a channel for everyone who ever sends a DM.
  const forgetDirectChannels = (): number => client.channels.cache.sweep((channel) => channel.isDMBased());
  client.once(Events.ClientReady, () => setInterval(forgetDirectChannels, HOUR).unref());
  return client;
}
