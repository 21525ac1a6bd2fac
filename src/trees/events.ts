import { z } from 'zod';
import { type Lesson, lessonSchema } from '../games/twenty/lesson.js';

const changeSchema = z.discriminatedUnion('kind', [
  lessonSchema.extend({ kind: z.literal('lesson') }),
  z.object({ kind: z.literal('undo'), lessons: z.array(z.int()) }),
  z.object({
    kind: z.literal('reword'),
    from: z.string(),
    to: z.string(),
    /** The lesson whose name or question this was. */
    lesson: z.int().optional(),
  }),
  z.object({ kind: z.literal('remove'), text: z.string(), answers: z.int() }),
  z.object({ kind: z.enum(['create', 'replace', 'delete', 'restore']) }),
]);

export const eventSchema = z.object({
  /** Counts from 1 for each tree. */
  id: z.int(),
  at: z.number(),
  /** Left out after /forget. */
  by: z.string().optional(),
  change: changeSchema,
});

export type Change = z.infer<typeof changeSchema>;
export type TreeEvent = z.infer<typeof eventSchema>;

export interface StandingLesson extends Lesson {
  id: number;
  by: string | undefined;
}

/** Games in progress cannot go on across such a change. */
export function startsEdition({ kind }: Change): boolean {
  return kind === 'create' || kind === 'replace' || kind === 'delete' || kind === 'restore';
}

/** The file as it was before such a change is kept, so that it can be had back. */
export function keepsOldFile(change: Change): boolean {
  return change.kind === 'remove' || (startsEdition(change) && change.kind !== 'create');
}

/** The lessons that have not been undone, as they are worded now. */
export function standingLessons(events: readonly TreeEvent[]): StandingLesson[] {
  const lessons = new Map<number, StandingLesson>();
  for (const { id, by, change } of events) {
    if (change.kind === 'lesson') lessons.set(id, { ...change, id, by });
    if (change.kind === 'undo') for (const undone of change.lessons) lessons.delete(undone);
    const edited = change.kind === 'reword' && lessons.get(change.lesson ?? 0);
    if (edited) edited[edited.name === change.from ? 'name' : 'question'] = change.to;
  }
  return [...lessons.values()];
}
