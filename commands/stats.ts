import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { draw } from '../src/discord/draw.js';
import { dayOf } from '../src/game/time.js';
import { statsView } from '../src/records/stats-view.js';

export const stats = {
  data: new SlashCommandBuilder()
    .setName('stats')
    .setDescription("Show a player's games, streak and lessons here")
    .addUserOption((option) => option.setName('user').setDescription('Whose stats, if not your own')),
  async execute({ interaction, reply, player, services: { records, now } }) {
    reply.expectsPublic = true;
    const { id } = interaction.options.getUser('user') ?? player;
    const view = statsView(id, await records.of(player.server, id), await records.streak(id, dayOf(now())));
    await reply.send(draw(view), true);
  },
} satisfies Command;
