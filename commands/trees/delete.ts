import { line } from '../../src/game/view.js';
import { remove } from '../../src/library/stocking.js';
import { chosenTree, type Subcommand, treeSubcommand } from './subcommand.js';
import { undoButton } from './undo-change.js';

export const deleteTree = {
  data: treeSubcommand('delete', 'Remove a tree from this server'),
  async execute(call) {
    const ref = await chosenTree(call);
    const event = await remove(call.services.library, ref, call.player.id);
    await call.reply.whisper({
      lines: [
        line('Deleted ', { strong: ref.name }, '. It can be had back here, or later with /trees undo.'),
      ],
      controls: [[undoButton(ref.name, event)]],
    });
  },
} satisfies Subcommand;
