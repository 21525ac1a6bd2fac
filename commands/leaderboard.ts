import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { dayOf } from '../src/config/time.js';
import type { Command, InteractionContext } from '../src/discord/command.js';
import { type Drawing, draw } from '../src/discord/draw.js';
import { BOARDS, type BoardName, leaderboard as boardView } from '../src/stats/leaderboards.js';

const SWITCH = 'leaderboard';
const NAMES = Object.keys(BOARDS) as BoardName[];

async function drawLeaderboard(
  { player, services }: InteractionContext,
  wanted: string | null | undefined,
): Promise<Drawing> {
  const shown = NAMES.find((name) => name === wanted) ?? 'daily';
  const view = boardView(
    shown,
    await services.stats.everyone(player.server),
    dayOf(services.now()),
    player.id,
  );
  const tabs = NAMES.map((name) => ({
    action: { route: [SWITCH, name] },
    label: BOARDS[name].title,
    disabled: name === shown,
  }));
  return draw({ ...view, controls: [tabs] });
}

export const leaderboard = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription("Show this server's best players")
    .setContexts(InteractionContextType.Guild)
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('Which leaderboard')
        .addChoices(NAMES.map((value) => ({ name: BOARDS[value].title, value }))),
    ),
  async execute(context) {
    context.responder.expectsPublic = true;
    await context.responder.send(
      await drawLeaderboard(context, context.interaction.options.getString('board')),
      true,
    );
  },
  routes: {
    [SWITCH]: async (context, [name]) => context.responder.update(await drawLeaderboard(context, name)),
  },
} satisfies Command;
