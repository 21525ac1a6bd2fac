import { SlashCommandBuilder } from 'discord.js';
import { startGame } from '../src/discord/boards.js';
import type { Command } from '../src/discord/command.js';
import { dayOf } from '../src/game/time.js';

export const daily = {
  data: new SlashCommandBuilder().setName('daily').setDescription("Play today's 4-digit Bagels, privately"),
  execute(call) {
    const game = call.services.games.daily;
    const day = dayOf(call.services.now());
    return startGame(call, {
      game,
      begin: () => game.begin(day),
      seat: { kind: 'daily', day, player: call.player.id },
    });
  },
} satisfies Command;
