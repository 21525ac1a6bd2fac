import { SlashCommandBuilder } from 'discord.js';
import { type Boards, channelKey } from '../src/discord/boards.js';
import { type Command, described, fixedChoice, type InteractionContext } from '../src/discord/command.js';
import { MAX_DIGITS } from '../src/games/bagels/clue.js';
import { DIGITS } from '../src/games/bagels/number.js';
import { t } from '../src/i18n/message.js';
import { UserError } from '../src/i18n/user-error.js';
import type { Games } from '../src/sessions/games.js';
import { isPublicGame, privateOption } from './private-option.js';

const PRIVATELY = 'private-bagels';
const MODES = ['classic', 'reverse', 'race'] as const;

export function bagelsCommand(boards: Boards, { bagels, race }: Pick<Games, 'bagels' | 'race'>): Command {
  function start(
    context: InteractionContext,
    isPrivate: boolean,
    mode: string,
    digits: string,
  ): Promise<void> {
    if (digits && !DIGITS.includes(digits)) throw new UserError(t('bagels.length-range'));
    const { player } = context;
    const place = {
      key: channelKey(context, isPrivate),
      privately: [PRIVATELY, mode === 'race' ? '' : mode, digits],
    };
    if (mode !== 'race') {
      const begin = (): ReturnType<typeof bagels.begin> =>
        bagels.begin(player, mode === 'reverse' ? mode : 'classic', Number(digits));
      return boards.start(context, { ...place, game: 'bagels', begin });
    }
    if (isPrivate) throw new UserError(t('race.not-private'));
    return boards.start(context, {
      ...place,
      game: 'race',
      begin: async () => race.begin(player, Number(digits)),
    });
  }

  return {
    data: described(new SlashCommandBuilder(), 'bagels', t('bagels.description'))
      .addIntegerOption((option) =>
        described(option, 'digits', t('bagels.digits-option')).setMinValue(1).setMaxValue(MAX_DIGITS),
      )
      .addStringOption((option) =>
        described(option, 'mode', t('bagels.mode-option')).addChoices(
          MODES.map((mode) => fixedChoice(mode, t(`bagels.mode-${mode}`))),
        ),
      )
      .addBooleanOption(privateOption),
    worksAnywhere: true,
    isPublic: isPublicGame,
    execute(context) {
      const { interaction } = context;
      const digits = String(interaction.options.getInteger('digits') ?? '');
      return start(context, !isPublicGame(interaction), interaction.options.getString('mode') ?? '', digits);
    },
    routes: [[PRIVATELY, (context, [mode = '', digits = '']) => start(context, true, mode, digits)]],
  };
}
