import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Command, Route } from '../../src/discord/command.js';
import { UserError } from '../../src/i18n/user-error.js';
import { suggestTrees } from '../tree-option.js';
import { deleteTree } from './delete.js';
import { download } from './download.js';
import { edit } from './edit.js';
import { history } from './history.js';
import { learning } from './learning.js';
import { newTree } from './new.js';
import { picture } from './picture.js';
import { review } from './review.js';
import type { Subcommand, TreesDependencies } from './subcommand.js';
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

export type { TreesDependencies };

export function treesCommand(services: TreesDependencies): Command {
  return {
    data,
    execute(context) {
      if (!context.interaction.inGuild()) throw new UserError('Trees belong to servers. Use /trees in one.');
      return subcommandCalled(context.interaction.options.getSubcommand()).execute({ ...context, services });
    },
    async suggest(interaction, origin) {
      const { suggest = suggestTrees(services.trees) } = subcommandCalled(
        interaction.options.getSubcommand(),
      );
      return suggest(interaction, origin, services);
    },
    routes: SUBCOMMANDS.flatMap(({ routes = {} }) =>
      Object.entries(routes).map(
        ([name, handle]): Route => [
          name,
          (context, args, values) => handle({ ...context, services }, args, values),
        ],
      ),
    ),
  };
}
