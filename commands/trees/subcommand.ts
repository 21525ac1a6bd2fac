import type { AutocompleteInteraction } from 'discord.js';
import { PermissionFlagsBits, SlashCommandSubcommandBuilder } from 'discord.js';
import type * as Discord from '../../src/discord/command.js';
import type { View } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import type { TreeRef, TreeRepository } from '../../src/trees/repository.js';
import type { ReviewQueue } from '../../src/trees/review-queue.js';
import { treeOption } from '../tree-option.js';

/** Every reply to /trees is private, so whoever presses its buttons has passed Discord's check. */
export interface Subcommand {
  data: SlashCommandSubcommandBuilder;
  execute(context: CommandContext): Promise<void>;
  suggest?: Suggest;
  routes?: Record<string, (context: InteractionContext, args: string[], values: string[]) => Promise<void>>;
}
export interface TreesDependencies {
  trees: TreeRepository;
  review: ReviewQueue;
}
export type Choice = Discord.Choice;
export type InteractionContext = Discord.InteractionContext & { services: TreesDependencies };
export type CommandContext = Discord.CommandContext & { services: TreesDependencies };
export type Suggest = (
  interaction: AutocompleteInteraction,
  origin: Discord.Origin,
  services: TreesDependencies,
) => Promise<Choice[]>;

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

export function treeSubcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return subcommand(name, description).addStringOption(treeOption(true));
}

export function chosenTree({ interaction, player, services }: CommandContext): Promise<TreeRef> {
  return services.trees.find(player.server, interaction.options.getString('tree', true));
}

/** For the name that a button carries. */
export function treeNamed({ player }: InteractionContext, name: string = ''): TreeRef {
  return { server: player.server, name };
}

export function sendFile(
  { interaction, responder }: InteractionContext,
  view: View,
  name: string,
  data: Buffer,
): Promise<void> {
  if (!interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) {
    throw new UserError(
      'I need the Attach Files permission in this channel to send that. Grant it, or use another channel.',
    );
  }
  if (data.length > interaction.attachmentSizeLimit) {
    throw new UserError(
      'That file is larger than Discord lets me send here. Ask whoever hosts the bot for it.',
    );
  }
  return responder.sendFiles(view, [{ name, data }]);
}
