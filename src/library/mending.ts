import { lessonFinder, reworded, withoutBranch, withoutLessons } from '../twenty/surgery.js';
import type { Tree } from '../twenty/tree.js';
import { findEntry } from './entry-ref.js';
import { type StandingLesson, standingLessons, type TreeEvent } from './events.js';
import type { Library, TreeRef } from './library.js';

export interface PlacedLesson extends StandingLesson {
  /** Where its question is. */
  node: number;
}

/** The lessons that are in the tree now. */
export function placedLessons(tree: Tree, events: readonly TreeEvent[]): PlacedLesson[] {
  const lessons = standingLessons(events);
  const find = lessonFinder(tree, lessons);
  return lessons.flatMap((lesson) => {
    const node = find(lesson);
    return node === undefined ? [] : [{ ...lesson, node }];
  });
}

/** Takes out the chosen lessons and no others, and gives those that it took out. */
export function undoLessons(
  library: Library,
  ref: TreeRef,
  isChosen: (lesson: StandingLesson) => boolean,
  by: string,
): Promise<PlacedLesson[]> {
  return library.changing(ref, async (head) => {
    const before = await library.require(ref);
    const lessons = placedLessons(before, await library.history.events(ref.server, ref.name)).filter(
      isChosen,
    );
    if (lessons.length === 0) return [];
    await library.apply(ref, head, {
      change: { kind: 'undo', lessons: lessons.map(({ id }) => id) },
      by,
      tree: withoutLessons(
        before,
        lessons.map(({ node }) => node),
      ),
      debits: lessons.flatMap((lesson) => lesson.by ?? []),
    });
    return lessons;
  });
}

/** Gives the new tree and the entry's place in it. */
export function reword(
  library: Library,
  ref: TreeRef,
  entry: string,
  to: string,
  by: string,
): Promise<[Tree, number]> {
  return library.changing(ref, async (head) => {
    const before = await library.require(ref);
    const node = findEntry(before, entry);
    const from = before.text(node);
    if (from === to) return [before, node];
    const lesson = placedLessons(before, await library.history.events(ref.server, ref.name)).find(
      (placed) => placed.node === node || before.lastAnswer(before.yes(placed.node)) === node,
    );
    const tree = reworded(before, node, to);
    await library.apply(ref, head, { change: { kind: 'reword', from, to, lesson: lesson?.id }, by, tree });
    return [tree, node];
  });
}

/** Removes an entry and everything beneath it, and gives the event's number. */
export function removeEntry(library: Library, ref: TreeRef, entry: string, by: string): Promise<number> {
  return library.changing(ref, async (head) => {
    const before = await library.require(ref);
    const node = findEntry(before, entry);
    const change = { kind: 'remove', text: before.text(node), answers: before.answersUnder(node) } as const;
    return library.apply(ref, head, { change, by, tree: withoutBranch(before, node) });
  });
}
