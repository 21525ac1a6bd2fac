import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import type { Call, Command } from '../src/discord/command.js';
import { type Drawing, draw } from '../src/discord/draw.js';
import { dayOf } from '../src/game/time.js';
import { BOARDS, type BoardName, leaderboard as boardView } from '../src/records/leaderboards.js';

const SWITCH = 'leaderboard';
const NAMES = Object.keys(BOARDS) as BoardName[];

async function drawLeaderboard(
  { player, services }: Call,
  wanted: string | null | undefined,
): Promise<Drawing> {
  const shown = NAMES.find((name) => name === wanted) ?? 'daily';
  const view = boardView(
    shown,
    await services.records.everyone(player.server),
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
  async execute(call) {
    call.reply.expectsPublic = true;
    await call.reply.send(await drawLeaderboard(call, call.interaction.options.getString('board')), true);
  },
  routes: { [SWITCH]: async (call, [name]) => call.reply.update(await drawLeaderboard(call, name)) },
} satisfies Command;
