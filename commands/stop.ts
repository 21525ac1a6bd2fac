import { SlashCommandBuilder } from 'discord.js';
import { channelKey } from '../src/discord/boards.js';
import type { Command } from '../src/discord/command.js';
import { draw } from '../src/discord/draw.js';
import { UserError } from '../src/i18n/user-error.js';

export const stop = {
  data: new SlashCommandBuilder()
    .setName('stop')
    .setDescription("End this channel's game, or your private one"),
  async execute(context) {
    const { responder, player, services } = context;
    const shared = await services.runner.stop(channelKey(context, false), player);
    if (typeof shared !== 'string') return void (await responder.send(draw(shared), true));
    const own = await services.runner.stop(channelKey(context, true), player);
    if (typeof own !== 'string') return responder.replyPrivately(own);
    throw new UserError(
      shared === 'not allowed'
        ? 'Only the player who started this game, or a moderator, can stop it.'
        : 'No game is running here. Start one with /bagels or /twenty pick.',
    );
  },
} satisfies Command;
