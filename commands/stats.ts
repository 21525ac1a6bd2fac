import { SlashCommandBuilder } from 'discord.js';
import { dayOf } from '../src/config/time.js';
import type { Command } from '../src/discord/command.js';
import { draw } from '../src/discord/draw.js';
import { statsView } from '../src/stats/stats-view.js';

export const stats = {
  data: new SlashCommandBuilder()
    .setName('stats')
    .setDescription("Show a player's games, streak and lessons here")
    .addUserOption((option) => option.setName('user').setDescription('Whose stats, if not your own')),
  async execute({ interaction, responder, player, services: { stats, now } }) {
    responder.expectsPublic = true;
    const { id } = interaction.options.getUser('user') ?? player;
    const view = statsView(id, await stats.of(player.server, id), await stats.streak(id, dayOf(now())));
    await responder.send(draw(view), true);
  },
} satisfies Command;
