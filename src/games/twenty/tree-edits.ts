import { UserError } from '../../i18n/user-error.js';
import { holdsLesson, type Lesson } from './lesson.js';
import { Tree } from './tree.js';

/** Gives a function that finds a lesson's question in the tree, if the lesson is still there. */
export function lessonFinder(tree: Tree, lessons: readonly Lesson[]): (lesson: Lesson) => number | undefined {
  const places = new Map<string, number[]>(lessons.map(({ question }) => [question, []]));
  tree.entries.forEach(({ text }, node) => {
    places.get(text)?.push(node);
  });
  return (lesson) => {
    const matches = places.get(lesson.question)?.filter((node) => holdsLesson(tree, node, lesson)) ?? [];
    return matches.find((node) => tree.text(tree.lastAnswer(node)) === lesson.rival) ?? matches[0];
  };
}

/**
 * Takes out each lesson's question and name. In preorder that is all it takes: what the lesson
 * displaced slides into its name's place, so later lessons on either side of it stay.
 */
export function withoutLessons(tree: Tree, questions: readonly number[]): Tree {
  const gone = new Set(questions.flatMap((node) => [node, tree.lastAnswer(tree.yes(node))]));
  return new Tree(
    tree.comment,
    tree.entries.filter((_entry, node) => !gone.has(node)),
  );
}

export function reworded(tree: Tree, node: number, text: string): Tree {
  return tree.spliced(node, 1, { text, isQuestion: tree.isQuestion(node) });
}

/** Removes a branch and the question that led to it. The other branch takes the question's place. */
export function withoutBranch(tree: Tree, branch: number): Tree {
  const parent = tree.parent(branch);
  if (parent === undefined)
    throw new UserError('A tree needs at least one answer. Use /trees delete instead.');
  return new Tree(
    tree.comment,
    tree.entries.toSpliced(branch, tree.end(branch) - branch).toSpliced(parent, 1),
  );
}
