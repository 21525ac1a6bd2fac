import { SlashCommandBuilder } from 'discord.js';
import { channelKey, startGame } from '../src/discord/boards.js';
import type { Command, InteractionContext } from '../src/discord/command.js';
import { MAX_DIGITS } from '../src/games/bagels/clue.js';
import { DIGITS } from '../src/games/bagels/number.js';
import { UserError } from '../src/i18n/user-error.js';
import { privateOption } from './options.js';

const PRIVATELY = 'private-bagels';

function start(context: InteractionContext, isPrivate: boolean, mode: string, digits: string): Promise<void> {
  if (digits && !DIGITS.includes(digits)) throw new UserError(`A number has from 1 to ${MAX_DIGITS} digits.`);
  const game = context.services.games.bagels;
  return startGame(context, {
    game,
    begin: () => game.begin(context.player, mode === 'reverse' ? mode : 'classic', Number(digits)),
    sessionKey: channelKey(context, isPrivate),
    privately: [PRIVATELY, mode, digits],
  });
}

export const bagels = {
  data: new SlashCommandBuilder()
    .setName('bagels')
    .setDescription('Guess my number from fermi, pica and bagels clues')
    .addIntegerOption((option) =>
      option
        .setName('digits')
        .setDescription('How long the number is')
        .setMinValue(1)
        .setMaxValue(MAX_DIGITS),
    )
    .addStringOption((option) =>
      option
        .setName('mode')
        .setDescription('Classic: you guess my number. Reverse: I guess yours')
        .addChoices({ name: 'classic', value: 'classic' }, { name: 'reverse', value: 'reverse' }),
    )
    .addBooleanOption(privateOption),
  execute(context) {
    const { options } = context.interaction;
    const digits = String(options.getInteger('digits') ?? '');
    return start(context, options.getBoolean('private') ?? false, options.getString('mode') ?? '', digits);
  },
  routes: { [PRIVATELY]: (context, [mode = '', digits = '']) => start(context, true, mode, digits) },
} satisfies Command;
