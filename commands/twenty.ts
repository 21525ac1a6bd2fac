import { SlashCommandBuilder } from 'discord.js';
import { channelSeat, startGame } from '../src/discord/boards.js';
import type { Call, Command } from '../src/discord/command.js';
import { Refusal } from '../src/game/refusal.js';
import { note } from '../src/game/view.js';
import type { StandingLesson } from '../src/library/events.js';
import { undoLessons } from '../src/library/mending.js';
import { UNDO_ROUTE } from '../src/library/server-shelf.js';
import { named } from '../src/twenty/phrasing.js';
import { privateOption, suggestTrees, treeOption } from './options.js';

const PRIVATELY = 'private-twenty';

async function start(call: Call, isPrivate: boolean, typed: string | null | undefined): Promise<void> {
  const { games, library } = call.services;
  call.reply.expectsPublic = !isPrivate;
  const name = typed ? (await library.find(call.player.server, typed)).name : undefined;
  await startGame(call, {
    game: games.twenty,
    begin: () => games.twenty.begin(call.player, name),
    seat: channelSeat(call, isPrivate),
    privately: [PRIVATELY, name ?? ''],
  });
}

async function undoOwnLesson({ player, reply, services }: Call, [id, name = '']: string[]): Promise<void> {
  const isChosen = (lesson: StandingLesson): boolean => {
    if (lesson.id !== Number(id)) return false;
    if (lesson.by === player.id || player.isModerator) return true;
    throw new Refusal('Only the player who taught this lesson, or a moderator, can undo it.');
  };
  const [undone] = await undoLessons(services.library, { server: player.server, name }, isChosen, player.id);
  await reply.whisper(
    note(undone ? `Undone. I have forgotten ${named(undone.name)}.` : 'That lesson is already gone.'),
  );
}

export const twenty = {
  data: new SlashCommandBuilder()
    .setName('twenty')
    .setDescription('Twenty Questions')
    .addSubcommand((pick) =>
      pick
        .setName('pick')
        .setDescription('Think of something, and I will guess it or learn it')
        .addStringOption(treeOption(false))
        .addBooleanOption(privateOption),
    ),
  execute(call) {
    const { options } = call.interaction;
    return start(call, options.getBoolean('private') ?? false, options.getString('tree'));
  },
  suggest: suggestTrees,
  routes: { [PRIVATELY]: (call, [name]) => start(call, true, name), [UNDO_ROUTE]: undoOwnLesson },
} satisfies Command;
