import { note } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import { chosenTree, type Subcommand, sendFile, treeSubcommand } from './subcommand.js';

export const download = {
  data: treeSubcommand('download', 'Get a tree as a .dat file'),
  async execute(context) {
    const ref = await chosenTree(context);
    const bytes = await context.services.trees.bytes(ref);
    if (!bytes) throw new UserError(`${ref.name} has just been deleted. Bring it back with /trees undo.`);
    await sendFile(
      context,
      note('Here is ', { strong: ref.name }, '. Any text editor opens it.'),
      ref.name,
      bytes,
    );
  },
} satisfies Subcommand;
