import { z } from 'zod';

const dispute = z.object({
  name: z.string(),
  question: z.string(),
  mine: z.enum(['yes', 'no']),
  wasUnsure: z.boolean(),
});

const ending = z.looseObject({
  kind: z.string(),
  answer: z.string().optional(),
  undo: z.array(z.string()).optional(),
  reason: z.string().optional(),
});

/** The parts of format 1 that have changed. */
const format1 = z.looseObject({
  replies: z.unknown().optional(),
  dispute: dispute.optional(),
  ending: ending.optional(),
});

function knownFrom({ name, question, mine, wasUnsure }: z.infer<typeof dispute>): object {
  const opposite = mine === 'yes' ? 'no' : 'yes';
  return { name, surprises: [{ question, said: wasUnsure ? 'unsure' : opposite, expected: mine }] };
}

function endingFrom({ answer, undo, reason, ...rest }: z.infer<typeof ending>): object {
  if (rest.kind === 'won') return { ...rest, name: answer, surprises: [] };
  if (rest.kind === 'closed') return { ...rest, reason: reason?.includes('locked') ? 'locked' : 'elsewhere' };
  return undo ? { ...rest, lessonId: Number(undo[1]) } : rest;
}

/** Format 1 stored an English sentence and a button's route where there is now a code and a lesson's number. */
export function migrateTwenty(state: unknown, version: number): unknown {
  const old = version === 1 ? format1.safeParse(state).data : undefined;
  if (!old) return state;
  return {
    ...old,
    answers: old.replies,
    known: old.dispute && knownFrom(old.dispute),
    ending: old.ending && endingFrom(old.ending),
  };
}
