import { SlashCommandBuilder } from 'discord.js';
import { dayOf } from '../src/config/time.js';
import { startGame } from '../src/discord/boards.js';
import type { Command } from '../src/discord/command.js';

export const daily = {
  data: new SlashCommandBuilder().setName('daily').setDescription("Play today's 4-digit Bagels, privately"),
  execute(context) {
    const game = context.services.games.daily;
    const day = dayOf(context.services.now());
    return startGame(context, {
      game,
      begin: () => game.begin(day),
      sessionKey: { kind: 'daily', day, player: context.player.id },
    });
  },
} satisfies Command;
