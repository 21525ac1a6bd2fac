import { type ChatInputCommandInteraction, SlashCommandBooleanOption } from 'discord.js';
import { described } from '../src/discord/command.js';
import { t } from '../src/i18n/message.js';

export const privateOption = described(
  new SlashCommandBooleanOption(),
  'private',
  t('common.private-option'),
);

export function isPublicGame({ options }: ChatInputCommandInteraction): boolean {
  return !options.getBoolean('private');
}
