import { note } from '../../src/games/view.js';
import { t } from '../../src/i18n/message.js';
import { drawTree } from '../../src/trees/picture/draw-tree.js';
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
    const { png } = await drawTree(ref.server, tree, root, ref.name, context.ownLanguage);
    await sendFile(context, note(t('files.pictureNote', { name: ref.name })), 'tree.png', png);
  },
  suggest: suggestTreeOrEntry,
} satisfies Subcommand;
