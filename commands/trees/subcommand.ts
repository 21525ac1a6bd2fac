import { PermissionFlagsBits, SlashCommandSubcommandBuilder } from 'discord.js';
import type { Call, Command, SlashCall } from '../../src/discord/command.js';
import { Refusal } from '../../src/game/refusal.js';
import type { View } from '../../src/game/view.js';
import type { TreeRef } from '../../src/library/library.js';
import { treeOption } from '../options.js';

/** Every reply to /trees is private, so whoever presses its buttons has passed Discord's check. */
export type Subcommand = Command<SlashCommandSubcommandBuilder>;

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

export function treeSubcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return subcommand(name, description).addStringOption(treeOption(true));
}

export function chosenTree({ interaction, player, services }: SlashCall): Promise<TreeRef> {
  return services.library.find(player.server, interaction.options.getString('tree', true));
}

/** For the name that a button carries. */
export function treeNamed({ player }: Call, name: string = ''): TreeRef {
  return { server: player.server, name };
}

export function sendFile(
  { interaction, reply }: Call,
  view: View,
  name: string,
  data: Buffer,
): Promise<void> {
  if (!interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) {
    throw new Refusal(
      'I need the Attach Files permission in this channel to send that. Grant it, or use another channel.',
    );
  }
  if (data.length > interaction.attachmentSizeLimit) {
    throw new Refusal(
      'That file is larger than Discord lets me send here. Ask whoever hosts the bot for it.',
    );
  }
  return reply.whisper(view, [{ name, data }]);
}
