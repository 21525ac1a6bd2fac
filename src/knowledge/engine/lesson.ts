import { type Answer, YES_SHARE } from '../answers.js';
import type { Edit, Lesson, TableChange } from '../changes/change.js';
import { addedThing, cellOf, questionId, thingId } from '../changes/changed-table.js';
import {
  idOfWording,
  nameOf,
  newThingId,
  positionOf,
  questionWorded,
  thingsNamed,
} from '../changes/worded-table.js';
import { CELL_WORDS, shareOfCell } from '../table/table.js';
import { type Evidence, evidenceIn } from './evidence.js';
import { fitsOf } from './fits.js';
import { closestGuess } from './step.js';
import { findTableThing, type TableKnowledge } from './table-knowledge.js';

/** A taught thing takes after this many rows, of which a likelier one stands several times. */
const LIKE_ROWS = 12;
/** How much likelier a row must be to stand once more. Above 1, because a teacher's slip can hide the best row. */
const REPEAT_COST = 3;

/** The wrong guess that a lesson names, unless it has been removed. */
export function rivalOf(
  knowledge: TableKnowledge,
  { rival }: Pick<Lesson, 'rival'>,
  answers: readonly Answer[],
): number | undefined {
  const guess = answers.findLast(({ text, isQuestion }) => !isQuestion && text === rival);
  const thing = guess ? positionOf(knowledge, guess) : findTableThing(knowledge, rival, answers);
  return thing === undefined || knowledge.changed.removed.has(thing) ? undefined : thing;
}

/** Whether the lesson's question is known to be yes for its rival too, so that it cannot tell the two apart. */
export function isYesForRival(
  knowledge: TableKnowledge,
  lesson: Omit<Lesson, 'name'>,
  answers: readonly Answer[],
): boolean {
  const [asked, rival] = [questionWorded(knowledge, lesson.question), rivalOf(knowledge, lesson, answers)];
  if (asked === undefined || rival === undefined) return false;
  return 100 * (shareOfCell(cellOf(knowledge.changed, rival, asked)) ?? 0) >= CELL_WORDS.usually;
}

/** Whether the same lesson is there already, as it is when it was sent twice. */
export function hasTableLesson(knowledge: TableKnowledge, { name, question }: Lesson): boolean {
  const asked = questionWorded(knowledge, question);
  const isIt = (thing: number): boolean =>
    nameOf(knowledge, thing) === name && addedThing(knowledge.changed, thing)?.lesson?.question === asked;
  return asked !== undefined && thingsNamed(knowledge, name).some(isIt);
}

/** The table's rows that fit the answers, each as often as it is likely. The likeliest is first. */
function rowsThatFit({ learned, changed }: TableKnowledge, { replies }: Evidence): number[] {
  const weights = fitsOf(learned, replies).weights.subarray(0, changed.base.thingIds.length);
  const places = new Map<number, number>();
  return Array.from({ length: LIKE_ROWS }, () => {
    const claim = (row: number): number => (weights[row] ?? 0) / (REPEAT_COST * (places.get(row) ?? 0) + 1);
    let best = 0;
    for (let row = 1; row < weights.length; row++)
      if ((weights[row] ?? 0) > claim(best) && claim(row) > claim(best)) best = row;
    places.set(best, (places.get(best) ?? 0) + 1);
    return best;
  });
}

/** A lesson as its teacher gave it. It takes after the guess that was close, or else the rows that fit their answers. */
export function lessonEdit(
  knowledge: TableKnowledge,
  lesson: Lesson,
  rival: number,
  answers: readonly Answer[],
): Edit {
  const { changed } = knowledge;
  const evidence = evidenceIn(knowledge, answers);
  const broader = closestGuess(evidence);
  const like =
    broader !== undefined || evidence.replies.length === 0
      ? [broader ?? rival]
      : rowsThatFit(knowledge, evidence);
  const thing = newThingId(changed, lesson.name);
  const changes: TableChange[] = [
    {
      kind: 'add-thing',
      thing,
      name: lesson.name,
      like: (new Set(like).size === 1 ? like.slice(0, 1) : like).map((one) => thingId(changed, one)),
      answers: evidence.replies
        .filter(({ said }) => said !== 'unsure')
        .map(({ question, said }) => [questionId(changed, question), 100 * YES_SHARE[said]]),
      lesson: {
        question: idOfWording(knowledge, lesson.question),
        wording: lesson.question,
        rival: thingId(changed, rival),
        isYes: true,
      },
    },
  ];
  if (broader !== undefined)
    changes.push({ kind: 'describe', thing, details: { broader: thingId(changed, broader) } });
  return { summary: { kind: 'lesson', ...lesson }, changes };
}
