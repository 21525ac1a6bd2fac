import { SlashCommandBuilder } from 'discord.js';
import { MAX_DIGITS } from '../src/bagels/clue.js';
import { DIGITS } from '../src/bagels/number.js';
import { channelSeat, startGame } from '../src/discord/boards.js';
import type { Call, Command } from '../src/discord/command.js';
import { Refusal } from '../src/game/refusal.js';
import { privateOption } from './options.js';

const PRIVATELY = 'private-bagels';

function start(call: Call, isPrivate: boolean, mode: string, digits: string): Promise<void> {
  if (digits && !DIGITS.includes(digits)) throw new Refusal(`A number has from 1 to ${MAX_DIGITS} digits.`);
  const game = call.services.games.bagels;
  return startGame(call, {
    game,
    begin: () => game.begin(call.player, mode === 'reverse' ? mode : 'classic', Number(digits)),
    seat: channelSeat(call, isPrivate),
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
  execute(call) {
    const { options } = call.interaction;
    const digits = String(options.getInteger('digits') ?? '');
    return start(call, options.getBoolean('private') ?? false, options.getString('mode') ?? '', digits);
  },
  routes: { [PRIVATELY]: (call, [mode = '', digits = '']) => start(call, true, mode, digits) },
} satisfies Command;
