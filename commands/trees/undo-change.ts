import type { Call } from '../../src/discord/command.js';
import { Refusal } from '../../src/game/refusal.js';
import { type Button, headed, line } from '../../src/game/view.js';
import { undoLessons } from '../../src/library/mending.js';
import { restore } from '../../src/library/stocking.js';
import { timeline } from '../../src/library/timeline.js';
import { named, sizeInWords } from '../../src/twenty/phrasing.js';
import { historyView, UNDO_CHANGE } from './history-view.js';
import { treeNamed } from './subcommand.js';

export function undoButton(name: string, event: number): Button {
  return { action: { route: [UNDO_CHANGE, name, String(event)] }, label: 'Undo' };
}

/** Undoes the event that a button carries or a menu chose, and shows what else can be undone. */
export async function undoChange(
  call: Call,
  [name = '', carried]: string[],
  [chosen]: string[],
): Promise<void> {
  const { library } = call.services;
  const ref = treeNamed(call, name);
  const id = Number(carried ?? chosen);
  const moment = (await timeline(library, ref)).find((candidate) => candidate.id === id);
  if (!moment?.canUndo) throw new Refusal('That can no longer be undone. See /trees history for what can.');

  let outcome: string;
  if (moment.change.kind === 'lesson') {
    await undoLessons(library, ref, (lesson) => lesson.id === id, call.player.id);
    outcome = `I have forgotten ${named(moment.change.name)}.`;
  } else {
    outcome = `${name} is back as it was, with ${sizeInWords(await restore(library, ref, id, call.player.id))}.`;
  }
  const view = historyView(name, await timeline(library, ref), 'undoable', 0);
  await call.reply.show(headed(view, line(`✅ Undone. ${outcome}`)));
}
