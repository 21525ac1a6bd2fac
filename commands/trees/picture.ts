import { note } from '../../src/games/view.js';
import { chosenEntry, entryOption, suggestTreeOrEntry } from './entry-option.js';
import { chosenTree, type Subcommand, sendFile, treeSubcommand } from './subcommand.js';

export const picture = {
  data: treeSubcommand('picture', 'Draw a tree, or one of its branches').addStringOption(
    entryOption('branch', 'The question to start from. Type to search'),
  ),
  async execute(context) {
    const ref = await chosenTree(context);
    const tree = await context.services.trees.require(ref);
    const chosen = chosenEntry(context, 'branch', tree);
    // An answer alone says little, so it is drawn with the question that leads to it.
    const root = tree.isQuestion(chosen) ? chosen : (tree.parent(chosen) ?? chosen);
    const { drawTree } = await import('../../src/trees/picture/draw-tree.js');
    const view = note(
      { strong: ref.name },
      ' · To see inside a folded branch, choose it as the branch option.',
    );
    await sendFile(context, view, 'tree.png', await drawTree(tree, root, ref.name));
  },
  suggest: suggestTreeOrEntry,
} satisfies Subcommand;
