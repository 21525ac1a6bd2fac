import {
  ChannelType,
  type GuildMember,
  type Interaction,
  InteractionContextType,
  type Message,
  PermissionFlagsBits,
  type TextBasedChannel,
  type User,
} from 'discord.js';
import { DIRECT, GUEST } from '../games/game.js';
import { languageOf } from '../i18n/languages.js';
import type { Sender } from '../sessions/play-typed.js';
import { failedDuring } from '../sessions/session-store.js';
import type { ServerSettingsStore } from '../storage/server-settings.js';
import type { Origin } from './command.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, ManageMessages } = PermissionFlagsBits;

function permissionsToPost(channel: TextBasedChannel | null): bigint {
  return ViewChannel | (channel?.isThread() ? SendMessagesInThreads : SendMessages);
}

/** A locked thread takes no messages, and the bot hears nothing in a private thread that it has not joined. */
function isClosedThread(channel: TextBasedChannel | null): boolean {
  if (!channel?.isThread()) return false;
  return channel.locked === true || (channel.type === ChannelType.PrivateThread && !channel.joined);
}

function mayPostFor({ guildId, client, context, channel, appPermissions }: Interaction): boolean {
  if (!guildId) return context !== InteractionContextType.PrivateChannel;
  // Without a bot member, the permissions can be the user's own.
  return (
    client.guilds.cache.has(guildId) &&
    appPermissions.has(permissionsToPost(channel)) &&
    !isClosedThread(channel)
  );
}

export function mayAnswer({ channel, client }: Message): boolean {
  if (channel.isDMBased()) return true;
  if (channel.isThread() && channel.locked) return false;
  return channel.permissionsFor(client.user)?.has(permissionsToPost(channel)) ?? true;
}

/** `GUEST` where only the person has installed the bot. */
function dataServerOf({ guildId, client, authorizingIntegrationOwners: installedBy }: Interaction): string {
  if (!guildId) return DIRECT;
  const isGuest = installedBy.userId && !installedBy.guildId && !client.guilds.cache.has(guildId);
  return isGuest ? GUEST : guildId;
}

/** As the others in the server see it. A member comes in Discord's own form where the bot is not one. */
export function displayNameOf(user: User, member: GuildMember | { nick?: string | null } | null): string {
  return (member && ('nickname' in member ? member.nickname : member.nick)) || user.displayName;
}

export async function originOf(
  interaction: Interaction,
  channel: string,
  settings: ServerSettingsStore,
  readsContent: boolean,
): Promise<Origin> {
  const { user, guildId, locale, guildLocale, memberPermissions } = interaction;
  const server = dataServerOf(interaction);
  const chosen =
    server === guildId ? (await settings.of(server).catch(failedDuring('load'))).language : undefined;
  const mayPost = mayPostFor(interaction);
  return {
    player: {
      id: user.id,
      name: displayNameOf(user, interaction.member),
      server,
      language: languageOf(chosen ?? guildLocale ?? locale),
      isModerator: memberPermissions?.has(ManageMessages) ?? false,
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
