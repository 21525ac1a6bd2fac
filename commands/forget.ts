import { SlashCommandBuilder } from 'discord.js';
import { type Command, described, type InteractionContext } from '../src/discord/command.js';
import { line } from '../src/games/view.js';
import { t } from '../src/i18n/message.js';

const CONFIRM = 'forget';
const KEPT = [t('forget.keeps-lessons'), t('forget.keeps-games'), t('forget.keeps-limits')].map((kept) =>
  line('• ', kept),
);

export function forgetCommand(forget: (player: string) => Promise<number>): Command {
  async function erase({ responder, player }: InteractionContext): Promise<void> {
    const count = await forget(player.id);
    const elsewhere = count > 0 ? [line(t('forget.elsewhere', { count }))] : [];
    await responder.show({ lines: [line(t('forget.done')), ...KEPT, ...elsewhere] });
  }

  return {
    worksAnywhere: true,
    data: described(new SlashCommandBuilder(), 'forget', t('forget.description')),
    execute: ({ responder }) =>
      responder.replyPrivately({
        lines: [line({ strong: t('forget.question') }), line(t('forget.no-undo')), ...KEPT],
        controls: [[{ action: { route: [CONFIRM] }, label: t('forget.confirm'), tone: 'bad' }]],
      }),
    routes: [[CONFIRM, erase]],
  };
}
