import type { Tree } from '../games/twenty/tree.js';
import { lessonFinder, reworded, withoutBranch, withoutLessons } from '../games/twenty/tree-edits.js';
import { findEntry } from './entry-ref.js';
import { type StandingLesson, standingLessons, type TreeEvent } from './events.js';
import type { TreeRef, TreeRepository } from './repository.js';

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
  trees: TreeRepository,
  ref: TreeRef,
  isChosen: (lesson: StandingLesson) => boolean,
  by: string,
): Promise<PlacedLesson[]> {
  return trees.changing(ref, async (meta) => {
    const before = await trees.require(ref);
    const lessons = placedLessons(before, await trees.history.events(ref.server, ref.name)).filter(isChosen);
    if (lessons.length === 0) return [];
    await trees.apply(ref, meta, {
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
  trees: TreeRepository,
  ref: TreeRef,
  entry: string,
  to: string,
  by: string,
): Promise<[Tree, number]> {
  return trees.changing(ref, async (meta) => {
    const before = await trees.require(ref);
    const node = findEntry(before, entry);
    const from = before.text(node);
    if (from === to) return [before, node];
    const lesson = placedLessons(before, await trees.history.events(ref.server, ref.name)).find(
      (placed) => placed.node === node || before.lastAnswer(before.yes(placed.node)) === node,
    );
    const tree = reworded(before, node, to);
    await trees.apply(ref, meta, { change: { kind: 'reword', from, to, lesson: lesson?.id }, by, tree });
    return [tree, node];
  });
}

/** Removes an entry and everything beneath it, and gives the event's number. */
export function removeEntry(trees: TreeRepository, ref: TreeRef, entry: string, by: string): Promise<number> {
  return trees.changing(ref, async (meta) => {
    const before = await trees.require(ref);
    const node = findEntry(before, entry);
    const change = { kind: 'remove', text: before.text(node), answers: before.answersUnder(node) } as const;
    return trees.apply(ref, meta, { change, by, tree: withoutBranch(before, node) });
  });
}
