import { named, sizeInWords } from '../../src/games/twenty/phrasing.js';
import { type Button, headed, line } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import { undoLessons } from '../../src/trees/edit-entries.js';
import { restore } from '../../src/trees/manage-trees.js';
import { timeline } from '../../src/trees/timeline.js';
import { historyView, UNDO_CHANGE } from './history-view.js';
import type { InteractionContext } from './subcommand.js';
import { treeNamed } from './subcommand.js';

export function undoButton(name: string, event: number): Button {
  return { action: { route: [UNDO_CHANGE, name, String(event)] }, label: 'Undo' };
}

/** Undoes the event that a button carries or a menu chose, and shows what else can be undone. */
export async function undoChange(
  context: InteractionContext,
  [name = '', carried]: string[],
  [chosen]: string[],
): Promise<void> {
  const { trees } = context.services;
  const ref = treeNamed(context, name);
  const id = Number(carried ?? chosen);
  const moment = (await timeline(trees, ref)).find((candidate) => candidate.id === id);
  if (!moment?.canUndo) throw new UserError('That can no longer be undone. See /trees history for what can.');

  let outcome: string;
  if (moment.change.kind === 'lesson') {
    await undoLessons(trees, ref, (lesson) => lesson.id === id, context.player.id);
    outcome = `I have forgotten ${named(moment.change.name)}.`;
  } else {
    outcome = `${name} is back as it was, with ${sizeInWords(await restore(trees, ref, id, context.player.id))}.`;
  }
  const view = historyView(name, await timeline(trees, ref), 'undoable', 0);
  await context.responder.show(headed(view, line(`✅ Undone. ${outcome}`)));
}
