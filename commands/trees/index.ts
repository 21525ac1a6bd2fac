import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../../src/discord/command.js';
import { Refusal } from '../../src/game/refusal.js';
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
  if (!found) throw new Refusal('That command no longer exists. Type /trees to see the ones that do.');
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
  execute(call) {
    if (!call.interaction.inGuild()) throw new Refusal('Trees belong to servers. Use /trees in one.');
    return subcommandCalled(call.interaction.options.getSubcommand()).execute(call);
  },
  async suggest(interaction, server, services) {
    const { suggest = suggestTrees } = subcommandCalled(interaction.options.getSubcommand());
    return suggest(interaction, server, services);
  },
  routes: Object.assign({}, ...SUBCOMMANDS.map(({ routes }) => routes)),
} satisfies Command;
