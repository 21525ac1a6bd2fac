import { line } from '../../src/games/view.js';
import { remove } from '../../src/trees/manage-trees.js';
import { chosenTree, type Subcommand, treeSubcommand } from './subcommand.js';
import { undoButton } from './undo-change.js';

export const deleteTree = {
  data: treeSubcommand('delete', 'Remove a tree from this server'),
  async execute(context) {
    const ref = await chosenTree(context);
    const event = await remove(context.services.trees, ref, context.player.id);
    await context.responder.replyPrivately({
      lines: [
        line('Deleted ', { strong: ref.name }, '. It can be had back here, or later with /trees undo.'),
      ],
      controls: [[undoButton(ref.name, event)]],
    });
  },
} satisfies Subcommand;
