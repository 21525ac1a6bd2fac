import { SlashCommandBuilder } from 'discord.js';
import type { Command, InteractionContext } from '../src/discord/command.js';
import { line, small } from '../src/games/view.js';
import { counted } from '../src/i18n/text.js';

const CONFIRM = 'forget';

export function forgetCommand(forget: (player: string) => Promise<number>): Command {
  async function erase({ responder, player }: InteractionContext): Promise<void> {
    const elsewhere = await forget(player.id);
    const lines = [line('Done. Your records are erased, and your name is off your lessons.')];
    if (elsewhere > 0)
      lines.push(small(`${counted(elsewhere, 'other server')} will follow within the hour.`));
    await responder.show({ lines });
  }

  return {
    worksAnywhere: true,
    data: new SlashCommandBuilder().setName('forget').setDescription('Erase your records, in every server'),
    execute: ({ responder }) =>
      responder.replyPrivately({
        lines: [
          line({ strong: 'Erase your stats and your streak, in every server?' }),
          line('Lessons that you taught stay in the trees, without your name. This cannot be undone.'),
        ],
        controls: [[{ action: { route: [CONFIRM] }, label: 'Forget me', tone: 'bad' }]],
      }),
    routes: [[CONFIRM, erase]],
  };
}
