import { UserError } from '../i18n/user-error.js';
import { placedLessons } from './edit-entries.js';
import { keepsOldFile, type TreeEvent } from './events.js';
import { type TreeRef, type TreeRepository, versionName } from './repository.js';

export interface HistoryEntry extends TreeEvent {
  /** A lesson that is still in the tree, or a change whose old file is still kept. */
  canUndo: boolean;
}

/** A tree's history, newest first. It is needed most when the tree is deleted or damaged, so it works then too. */
export async function timeline(trees: TreeRepository, ref: TreeRef): Promise<HistoryEntry[]> {
  await trees.settled(ref);
  const events = await trees.history.events(ref.server, ref.name);
  const tree = await trees.load(ref).catch((error: unknown) => {
    if (error instanceof UserError) return undefined;
    throw error;
  });
  const placed = new Set(tree && placedLessons(tree, events).map(({ id }) => id));
  const kept = new Set(await trees.folders.versions.names(ref.server));
  return events.reverse().map((event) => ({
    ...event,
    canUndo: keepsOldFile(event.change) ? kept.has(versionName(ref.name, event.id)) : placed.has(event.id),
  }));
}
