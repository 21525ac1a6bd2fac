import { type Message, MessageType, PermissionFlagsBits } from 'discord.js';
import { DIRECT } from '../sessions/session.js';
import type { Services } from './command.js';
import { explain } from './failure.js';
import type { Post, Poster } from './poster.js';

const LEADING_MENTION = /^\s*<@!?(\d+)>[\s,:]*/;

export function permissionsToPost(isThread: boolean): bigint {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  return ViewChannel | (isThread ? SendMessagesInThreads : SendMessages);
}

function mayPost({ channel, client }: Message): boolean {
  if (channel.isDMBased()) return true;
  if (channel.isThread() && channel.locked) return false;
  return channel.permissionsFor(client.user)?.has(permissionsToPost(channel.isThread())) ?? true;
}

/** Cheap enough for every message in every channel. */
export function mightBeMove(message: Message, { runner }: Services): boolean {
  const isSpeech = message.type === MessageType.Default || message.type === MessageType.Reply;
  return runner.isListening(message.channelId) && isSpeech && !message.author.bot && message.content !== '';
}

async function answer(message: Message, services: Services): Promise<Post | undefined> {
  const { content, client, author, channelId: channel } = message;
  const [mention = '', mentioned] = LEADING_MENTION.exec(content) ?? [];
  if (mentioned && mentioned !== client.user.id) return undefined;
  const server = message.guildId ?? DIRECT;
  const player = { id: author.id, server, isModerator: false };
  try {
    const result = await services.runner.handleTypedMove(
      { kind: 'public', server, channel },
      content.slice(mention.length),
      player,
    );
    return result?.kind === 'board' ? { remarks: [], board: result } : undefined;
  } catch (error) {
    return { remarks: explain(error, services.log).lines };
  }
}

export async function handleTypedMove(
  message: Message,
  poster: Poster,
  services: Services,
  readsContent: boolean,
): Promise<void> {
  // A move that nobody could see the result of is not made.
  if (poster.wasRefused(message.channelId) || !mayPost(message)) return;
  const post = await answer(message, services);
  if (post) await poster.post(message.channelId, post, readsContent || !message.inGuild());
}
