import { Refusal } from '../../src/game/refusal.js';
import { note } from '../../src/game/view.js';
import { chosenTree, type Subcommand, sendFile, treeSubcommand } from './subcommand.js';

export const download = {
  data: treeSubcommand('download', 'Get a tree as a .dat file'),
  async execute(call) {
    const ref = await chosenTree(call);
    const bytes = await call.services.library.bytes(ref);
    if (!bytes) throw new Refusal(`${ref.name} has just been deleted. Bring it back with /trees undo.`);
    await sendFile(
      call,
      note('Here is ', { strong: ref.name }, '. Any text editor opens it.'),
      ref.name,
      bytes,
    );
  },
} satisfies Subcommand;
