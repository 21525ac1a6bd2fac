import type { Call } from '../../src/discord/command.js';
import { counted } from '../../src/game/text.js';
import { line, note, small, type View } from '../../src/game/view.js';
import { undoLessons } from '../../src/library/mending.js';
import { type Moment, timeline } from '../../src/library/timeline.js';
import { chosenTreeEver, showHistory, suggestTreesEver } from './history.js';
import { UNDO_CHANGE } from './history-view.js';
import { type Subcommand, treeNamed, treeSubcommand } from './subcommand.js';
import { undoChange } from './undo-change.js';

const UNDO_USER = 'undo-all';

function confirmation(name: string, user: string, moments: Moment[]): View {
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

async function undoUser(call: Call, [user = '', name]: string[]): Promise<void> {
  const ref = treeNamed(call, name);
  const undone = await undoLessons(call.services.library, ref, ({ by }) => by === user, call.player.id);
  if (undone.length === 0) return call.reply.whisper(note('Those lessons are already gone.'));
  await call.reply.show({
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
  async execute(call) {
    const ref = await chosenTreeEver(call);
    const user = call.interaction.options.getUser('user');
    if (!user) return showHistory(call, ref, 'undoable', 0);
    await call.reply.whisper(confirmation(ref.name, user.id, await timeline(call.services.library, ref)));
  },
  suggest: suggestTreesEver,
  routes: { [UNDO_CHANGE]: undoChange, [UNDO_USER]: undoUser },
} satisfies Subcommand;
