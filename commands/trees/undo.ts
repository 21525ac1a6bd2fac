import { line, note, small, type View } from '../../src/games/view.js';
import { counted } from '../../src/i18n/text.js';
import { undoLessons } from '../../src/trees/edit-entries.js';
import { type HistoryEntry, timeline } from '../../src/trees/timeline.js';
import { chosenTreeEver, showHistory, suggestTreesEver } from './history.js';
import { UNDO_CHANGE } from './history-view.js';
import type { InteractionContext } from './subcommand.js';
import { type Subcommand, treeNamed, treeSubcommand } from './subcommand.js';
import { undoChange } from './undo-change.js';

const UNDO_USER = 'undo-all';

function confirmation(name: string, user: string, moments: HistoryEntry[]): View {
  const taught = moments.flatMap(({ by, canUndo, change }) =>
    by === user && canUndo && change.kind === 'lesson' ? [change.name] : [],
  );
  if (taught.length === 0) return note({ user }, ` has no lessons in ${name}.`);
  return {
    lines: [
      line(
        `Undo ${counted(taught.length, 'lesson')} by `,
        { user },
        ` in ${name}? Everyone else's will stay.`,
      ),
      small(taught.join(', ')),
    ],
    controls: [[{ action: { route: [UNDO_USER, user, name] }, label: 'Undo', tone: 'bad' }]],
  };
}

async function undoUser(context: InteractionContext, [user = '', name]: string[]): Promise<void> {
  const ref = treeNamed(context, name);
  const undone = await undoLessons(context.services.trees, ref, ({ by }) => by === user, context.player.id);
  if (undone.length === 0) return context.responder.replyPrivately(note('Those lessons are already gone.'));
  await context.responder.show({
    lines: [
      line(`✅ Undid ${counted(undone.length, 'lesson')} by `, { user }, ` in ${name}.`),
      small('To check new lessons before they count, use /trees learning.'),
    ],
  });
}

export const undo = {
  data: treeSubcommand(
    'undo',
    "Take back a lesson, all of one player's lessons, a replace or a delete",
  ).addUserOption((option) =>
    option.setName('user').setDescription('Undo every lesson that this player taught'),
  ),
  async execute(context) {
    const ref = await chosenTreeEver(context);
    const user = context.interaction.options.getUser('user');
    if (!user) return showHistory(context, ref, 'undoable', 0);
    await context.responder.replyPrivately(
      confirmation(ref.name, user.id, await timeline(context.services.trees, ref)),
    );
  },
  suggest: suggestTreesEver,
  routes: { [UNDO_CHANGE]: undoChange, [UNDO_USER]: undoUser },
} satisfies Subcommand;
