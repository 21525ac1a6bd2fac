import { SlashCommandBuilder } from 'discord.js';
import { channelSeat } from '../src/discord/boards.js';
import type { Command } from '../src/discord/command.js';
import { draw } from '../src/discord/draw.js';
import { Refusal } from '../src/game/refusal.js';

export const stop = {
  data: new SlashCommandBuilder()
    .setName('stop')
    .setDescription("End this channel's game, or your private one"),
  async execute(call) {
    const { reply, player, services } = call;
    const shared = await services.table.stop(channelSeat(call, false), player);
    if (typeof shared !== 'string') return void (await reply.send(draw(shared), true));
    const own = await services.table.stop(channelSeat(call, true), player);
    if (typeof own !== 'string') return reply.whisper(own);
    throw new Refusal(
      shared === 'not allowed'
        ? 'Only the player who started this game, or a moderator, can stop it.'
        : 'No game is running here. Start one with /bagels or /twenty pick.',
    );
  },
} satisfies Command;
