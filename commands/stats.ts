import { SlashCommandBuilder } from 'discord.js';
import { type Clock, dayOf } from '../src/config/time.js';
import type { Command } from '../src/discord/command.js';
import type { StatsStore } from '../src/stats/stats-store.js';
import { statsView } from '../src/stats/stats-view.js';

export function statsCommand(stats: StatsStore, now: Clock): Command {
  return {
    isPublic: () => true,
    data: new SlashCommandBuilder()
      .setName('stats')
      .setDescription("Show a player's games, streak and lessons here")
      .addUserOption((option) => option.setName('user').setDescription('Whose stats, if not your own')),
    async execute({ interaction, responder, player }) {
      const { id } = interaction.options.getUser('user') ?? player;
      const view = statsView(id, await stats.of(player.server, id), await stats.streak(id, dayOf(now())));
      await responder.replyPublicly(view);
    },
  };
}
