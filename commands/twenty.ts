import { SlashCommandBuilder } from 'discord.js';
import { type Boards, channelKey } from '../src/discord/boards.js';
import { type Command, described, type InteractionContext } from '../src/discord/command.js';
import type { TwentyGame } from '../src/games/twenty/game.js';
import { named } from '../src/games/twenty/phrasing.js';
import { UNDO_ROUTE } from '../src/games/twenty/view.js';
import { note } from '../src/games/view.js';
import { t } from '../src/i18n/message.js';
import { UserError } from '../src/i18n/user-error.js';
import { undoLessons } from '../src/trees/edit-entries.js';
import type { StandingLesson } from '../src/trees/events.js';
import type { TreeRepository } from '../src/trees/repository.js';
import { isPublicGame, privateOption } from './private-option.js';
import { suggestTrees, treeOption } from './tree-option.js';

const PRIVATELY = 'private-twenty';

export function twentyCommand({
  boards,
  game,
  trees,
}: {
  boards: Boards;
  game: TwentyGame;
  trees: TreeRepository;
}): Command {
  async function start(
    context: InteractionContext,
    isPrivate: boolean,
    typed: string | null | undefined,
  ): Promise<void> {
    const name = typed ? (await trees.find(context.player.server, typed)).name : undefined;
    await boards.start(context, {
      game: 'twenty',
      begin: () => game.begin(context.player, name),
      key: channelKey(context, isPrivate),
      privately: [PRIVATELY, name ?? ''],
    });
  }

  async function undoOwnLesson(
    { player, responder }: InteractionContext,
    [id, name = '']: string[],
  ): Promise<void> {
    const isChosen = (lesson: StandingLesson): boolean => {
      if (lesson.id !== Number(id)) return false;
      if (lesson.by === player.id || player.isModerator) return true;
      throw new UserError('Only the player who taught this lesson, or a moderator, can undo it.');
    };
    const [undone] = await undoLessons(trees, { server: player.server, name }, isChosen, player.id);
    await responder.replyPrivately(
      note(undone ? t('twenty.undone', { name: named(undone.name) }) : t('twenty.already-undone')),
    );
  }

  return {
    worksAnywhere: true,
    isPublic: isPublicGame,
    data: described(new SlashCommandBuilder(), 'twenty', t('twenty.description')).addSubcommand((pick) =>
      described(pick, 'pick', t('twenty.pick-description'))
        .addStringOption(treeOption(false))
        .addBooleanOption(privateOption),
    ),
    execute(context) {
      const { options } = context.interaction;
      return start(context, options.getBoolean('private') ?? false, options.getString('tree'));
    },
    suggest: suggestTrees(trees),
    routes: [
      [PRIVATELY, (context, [name]) => start(context, true, name)],
      [UNDO_ROUTE, undoOwnLesson],
    ],
  };
}
