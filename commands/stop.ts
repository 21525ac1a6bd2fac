import { SlashCommandBuilder } from 'discord.js';
import { type Boards, channelKey } from '../src/discord/boards.js';
import { type Command, described } from '../src/discord/command.js';
import { t } from '../src/i18n/message.js';
import { UserError } from '../src/i18n/user-error.js';
import type { GameRunner } from '../src/sessions/game-runner.js';

export function stopCommand(runner: GameRunner, boards: Boards): Command {
  return {
    data: described(new SlashCommandBuilder(), 'stop', t('stop.description')),
    worksAnywhere: true,
    async execute(context) {
      const { player } = context;
      const [shared, own] = [channelKey(context, false), channelKey(context, true)];
      // A person's own games come first, so that a moderator never ends someone else's by accident.
      const first = await runner.stop(shared, player, false);
      if (typeof first !== 'string') return boards.send(context, first);
      const second = await runner.stop(own, player, false);
      if (typeof second !== 'string') return boards.send(context, second);
      const last =
        first === 'not theirs' && player.isModerator ? await runner.stop(shared, player, true) : first;
      if (typeof last !== 'string') return boards.send(context, last);
      throw new UserError(t(last === 'not theirs' ? 'stop.not-allowed' : 'game.none'));
    },
  };
}
