import {
  Client,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  Partials,
  Status,
} from 'discord.js';
import { HOUR } from '../config/time.js';
import type { Shards } from '../jobs/shard-claim.js';
import { BAD_TOKEN, restOptions } from './application.js';
import { TRANSPORT } from './transport.js';

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;

const BAD_SHARDS = 'Discord refused the shards. Check SHARD_COUNT and SHARDS, or leave both unset.';
const CLOSE_REASONS: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.DisallowedIntents]:
    'Discord refused the Message Content intent. Turn it on in the Developer Portal, or restart to play without it.',
  [GatewayCloseCodes.InvalidShard]: BAD_SHARDS,
  [GatewayCloseCodes.ShardingRequired]: BAD_SHARDS,
};

/** For the close codes after which discord.js does not reconnect. */
export function closeReason(code: number): string {
  return CLOSE_REASONS[code] ?? `Discord closed the connection for good, with code ${code}.`;
}

function isSelf({ id, client }: { id: string; client: Client }): boolean {
  return id === client.user?.id;
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Keeps only what working out the bot's own permissions needs. */
export function createClient(shards: Shards, readsContent: boolean, apiUrl: string | undefined): Client {
  const client = new Client({
    intents: Guilds | GuildMessages | DirectMessages | (readsContent ? MessageContent : 0),
    partials: [Partials.Channel],
    shards: shards.ids,
    shardCount: shards.count,
    rest: { ...restOptions(apiUrl), ...TRANSPORT },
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
  // discord.js keeps a server that removed the bot while a shard was disconnected.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    const current = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !current.has(id));
  });
  // There is no setting for this cache, which gains a channel for everyone who ever sends a DM.
  setInterval(() => client.channels.cache.sweep((channel) => channel.isDMBased()), HOUR).unref();
  return client;
}
