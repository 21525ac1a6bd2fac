import { SlashCommandBuilder } from 'discord.js';
import { type Clock, dayOf } from '../src/config/time.js';
import type { Boards } from '../src/discord/boards.js';
import type { Command } from '../src/discord/command.js';
import type { DailyGame } from '../src/games/bagels/daily.js';

export function dailyCommand(boards: Boards, game: DailyGame, now: Clock): Command {
  return {
    data: new SlashCommandBuilder().setName('daily').setDescription("Play today's 4-digit Bagels, privately"),
    worksAnywhere: true,
    execute(context) {
      const day = dayOf(now());
      const key = { kind: 'daily', day, player: context.player.id } as const;
      return boards.start(context, { game: 'daily', begin: () => game.begin(day), key });
    },
  };
}
