import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../../src/discord/command.js';
import { UserError } from '../../src/i18n/user-error.js';
import { suggestTrees } from '../options.js';
import { deleteTree } from './delete.js';
import { download } from './download.js';
import { edit } from './edit.js';
import { history } from './history.js';
import { learning } from './learning.js';
import { newTree } from './new.js';
import { picture } from './picture.js';
import { review } from './review.js';
import type { Subcommand } from './subcommand.js';
import { undo } from './undo.js';
import { upload } from './upload.js';

const SUBCOMMANDS: Subcommand[] = [
  upload,
  download,
  newTree,
  deleteTree,
  history,
  undo,
  edit,
  review,
  learning,
  picture,
];

function subcommandCalled(name: string): Subcommand {
  const found = SUBCOMMANDS.find(({ data }) => data.name === name);
  if (!found) throw new UserError('That command no longer exists. Type /trees to see the ones that do.');
  return found;
}

const data = new SlashCommandBuilder()
  .setName('trees')
  .setDescription("Manage this server's Twenty Questions trees")
  .setContexts(InteractionContextType.Guild)
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages);
for (const subcommand of SUBCOMMANDS) data.addSubcommand(subcommand.data);

export const trees = {
  data,
  execute(context) {
    if (!context.interaction.inGuild()) throw new UserError('Trees belong to servers. Use /trees in one.');
    return subcommandCalled(context.interaction.options.getSubcommand()).execute(context);
  },
  async suggest(interaction, server, services) {
    const { suggest = suggestTrees } = subcommandCalled(interaction.options.getSubcommand());
    return suggest(interaction, server, services);
  },
  routes: Object.assign({}, ...SUBCOMMANDS.map(({ routes }) => routes)),
} satisfies Command;
