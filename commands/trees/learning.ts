import { note } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import { LEARNING_MODES, type LearningMode } from '../../src/trees/history.js';
import { setMode } from '../../src/trees/manage-trees.js';
import { chosenTree, type Subcommand, treeSubcommand } from './subcommand.js';

const EFFECTS: Record<LearningMode, string> = {
  open: 'is open: it learns lessons at once.',
  review: 'is in review: its lessons wait for /trees review.',
  locked: 'is locked: it can be played, but learns nothing.',
};

export const learning = {
  data: treeSubcommand('learning', 'Choose whether a tree learns from players').addStringOption((option) =>
    option
      .setName('mode')
      .setDescription('Open: learns at once. Review: a moderator approves. Locked: learns nothing')
      .setRequired(true)
      .addChoices(LEARNING_MODES.map((mode) => ({ name: mode, value: mode }))),
  ),
  async execute(context) {
    const ref = await chosenTree(context);
    const mode = LEARNING_MODES.find((known) => known === context.interaction.options.getString('mode'));
    if (!mode) throw new UserError('Choose open, review or locked.');
    await setMode(context.services.trees, ref, mode);
    await context.responder.replyPrivately(note({ strong: ref.name }, ` ${EFFECTS[mode]}`));
  },
} satisfies Subcommand;
