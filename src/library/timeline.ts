import { Refusal } from '../game/refusal.js';
import { keepsOldFile, type TreeEvent } from './events.js';
import { type Library, type TreeRef, versionName } from './library.js';
import { placedLessons } from './mending.js';

export interface Moment extends TreeEvent {
  /** A lesson that is still in the tree, or a change whose old file is still kept. */
  canUndo: boolean;
}

/** A tree's history, newest first. It is needed most when the tree is deleted or damaged, so it works then too. */
export async function timeline(library: Library, ref: TreeRef): Promise<Moment[]> {
  await library.settled(ref);
  const events = await library.history.events(ref.server, ref.name);
  const tree = await library.load(ref).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  const placed = new Set(tree && placedLessons(tree, events).map(({ id }) => id));
  const kept = new Set(await library.folders.versions.names(ref.server));
  return events.reverse().map((event) => ({
    ...event,
    canUndo: keepsOldFile(event.change) ? kept.has(versionName(ref.name, event.id)) : placed.has(event.id),
  }));
}
