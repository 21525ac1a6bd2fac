import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { type Clock, dayOf } from '../src/config/time.js';
import type { Command, InteractionContext } from '../src/discord/command.js';
import type { View } from '../src/games/view.js';
import { BOARDS, type BoardName, leaderboard as boardView } from '../src/stats/leaderboards.js';
import type { StatsStore } from '../src/stats/stats-store.js';

const SWITCH = 'leaderboard';
const NAMES = Object.keys(BOARDS) as BoardName[];

export function leaderboardCommand(stats: StatsStore, now: Clock): Command {
  async function drawLeaderboard(
    { player }: InteractionContext,
    wanted: string | null | undefined,
  ): Promise<View> {
    const shown = NAMES.find((name) => name === wanted) ?? 'daily';
    const view = boardView(shown, await stats.everyone(player.server), dayOf(now()), player.id);
    const tabs = NAMES.map((name) => ({
      action: { route: [SWITCH, name] },
      label: BOARDS[name].title,
      disabled: name === shown,
    }));
    return { ...view, controls: [tabs] };
  }

  return {
    isPublic: () => true,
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
      await context.responder.replyPublicly(
        await drawLeaderboard(context, context.interaction.options.getString('board')),
      );
    },
    routes: [
      [SWITCH, async (context, [name]) => context.responder.show(await drawLeaderboard(context, name))],
    ],
  };
}
