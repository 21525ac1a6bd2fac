import {
  type APIUser,
  ApplicationIntegrationType,
  type Channel,
  ChannelType,
  type Client,
  type GuildMember,
  InteractionContextType,
  type Message,
  PermissionFlagsBits,
  PermissionsBitField,
  type User,
} from 'discord.js';
import { DIRECT, GUEST } from '../games/game.js';
import { languageOf } from '../i18n/languages.js';
import type { Sender } from '../sessions/play-typed.js';
import { failedDuring } from '../sessions/session-store.js';
import type { ServerSettingsStore } from '../storage/server-settings.js';
import type { Origin } from './command.js';
import { channelIdOf, type Payload } from './interactions.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, ManageMessages } = PermissionFlagsBits;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

function permissionsToPost(channel: Channel | undefined): bigint {
  return ViewChannel | (channel?.isThread() ? SendMessagesInThreads : SendMessages);
}

function allows(permissions: string | undefined, wanted: bigint): boolean {
  return new PermissionsBitField(BigInt(permissions ?? 0)).has(wanted);
}

/** A locked thread takes no messages, and the bot hears nothing in a private thread that it has not joined. */
function isClosedThread(channel: Channel | undefined): boolean {
  if (!channel?.isThread()) return false;
  return channel.locked === true || (channel.type === ChannelType.PrivateThread && !channel.joined);
}

function mayPostFor(
  client: Client,
  { guild_id, context, app_permissions }: Payload,
  channelId: string,
): boolean {
  if (!guild_id) return context !== InteractionContextType.PrivateChannel;
  const channel = client.channels.cache.get(channelId);
  // Without a bot member, the permissions can be the user's own.
  return (
    client.guilds.cache.has(guild_id) &&
    allows(app_permissions, permissionsToPost(channel)) &&
    !isClosedThread(channel)
  );
}

export function mayAnswer({ channel, client }: Message): boolean {
  if (channel.isDMBased()) return true;
  if (channel.isThread() && channel.locked) return false;
  return channel.permissionsFor(client.user)?.has(permissionsToPost(channel)) ?? true;
}

/** `GUEST` where only the person has installed the bot. */
function dataServerOf(client: Client, { guild_id, authorizing_integration_owners: owners }: Payload): string {
  if (!guild_id) return DIRECT;
  const isGuest = owners[UserInstall] && !owners[GuildInstall] && !client.guilds.cache.has(guild_id);
  return isGuest ? GUEST : guild_id;
}

/** As the others in the server see it. Either may be discord.js's object, or in Discord's own form. */
export function displayNameOf(
  user: User | APIUser,
  member: GuildMember | { nick?: string | null } | null | undefined,
): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname || ('displayName' in user ? user.displayName : (user.global_name ?? user.username));
}

export async function originOf(
  client: Client,
  payload: Payload,
  settings: ServerSettingsStore,
  readsContent: boolean,
): Promise<Origin> {
  const { member, user = member?.user, guild_id: guildId, locale, guild_locale: guildLocale } = payload;
  const channel = channelIdOf(payload);
  if (!user || !channel) throw new Error('An interaction came without its user or its channel');
  const server = dataServerOf(client, payload);
  const chosen =
    server === guildId ? (await settings.of(server).catch(failedDuring('load'))).language : undefined;
  const mayPost = mayPostFor(client, payload, channel);
  return {
    player: {
      id: user.id,
      name: displayNameOf(user, member),
      server,
      language: languageOf(chosen ?? guildLocale ?? locale),
      isModerator: allows(member?.permissions, ManageMessages),
    },
    server: guildId ?? DIRECT,
    channel,
    ownLanguage: languageOf(locale),
    mayPost,
    hearsTyping: mayPost && (readsContent || !guildId),
  };
}

/**
 * Who typed a message. A moderator's typing has no special power: "stop" or "no" in their chat
 * would otherwise end someone else's game.
 */
export function authorOf({ author, member, guildId }: Message): Sender {
  return {
    id: author.id,
    name: displayNameOf(author, member),
    server: guildId ?? DIRECT,
    isModerator: false,
  };
}
