import { Refusal } from '../../src/game/refusal.js';
import { note } from '../../src/game/view.js';
import { MODES, type Mode } from '../../src/library/history.js';
import { setMode } from '../../src/library/stocking.js';
import { chosenTree, type Subcommand, treeSubcommand } from './subcommand.js';

const EFFECTS: Record<Mode, string> = {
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
      .addChoices(MODES.map((mode) => ({ name: mode, value: mode }))),
  ),
  async execute(call) {
    const ref = await chosenTree(call);
    const mode = MODES.find((known) => known === call.interaction.options.getString('mode'));
    if (!mode) throw new Refusal('Choose open, review or locked.');
    await setMode(call.services.library, ref, mode);
    await call.reply.whisper(note({ strong: ref.name }, ` ${EFFECTS[mode]}`));
  },
} satisfies Subcommand;
