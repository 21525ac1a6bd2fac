import { z } from 'zod';
import { disputeSchema } from './lesson.js';
import { answerSchema, promptSchema } from './walk.js';

const picking = z.object({
  phase: z.literal('pick'),
  starter: z.string(),
  // Kept, so that a typed number means what the board showed.
  trees: z.array(z.object({ name: z.string(), comment: z.string() })),
  page: z.int(),
});

const round = z.object({
  starter: z.string(),
  tree: z.string(),
  edition: z.int(),
  replies: z.array(answerSchema),
  /** What was last written in the form, so that it need not be written again. */
  draft: z.array(z.string()).optional(),
});

const asking = round.extend({ phase: z.literal('ask'), prompt: promptSchema });

const stumped = round.extend({
  phase: z.literal('teach'),
  rival: z.string(),
  name: z.string().optional(),
  question: z.string().optional(),
  dispute: disputeSchema.optional(),
  insist: z.boolean().optional(),
});

const ending = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('won'), answer: z.string(), questions: z.int() }),
  z.object({ kind: z.literal('learned'), name: z.string(), undo: z.array(z.string()).optional() }),
  z.object({ kind: z.literal('closed'), reason: z.string() }),
  z.object({ kind: z.enum(['queued', 'skipped', 'replaced']) }),
]);

const resting = z.object({ phase: z.literal('again'), starter: z.string(), tree: z.string(), ending });

export const twentySchema = z.discriminatedUnion('phase', [picking, asking, stumped, resting]);

export type Twenty = z.infer<typeof twentySchema>;
export type Picking = z.infer<typeof picking>;
export type TwentyRound = z.infer<typeof round>;
export type Asking = z.infer<typeof asking>;
export type Stumped = z.infer<typeof stumped>;
export type Resting = z.infer<typeof resting>;
export type Ending = z.infer<typeof ending>;

export function ended({ starter, tree }: TwentyRound, result: Ending): Resting {
  return { phase: 'again', starter, tree, ending: result };
}

export type TwentyMove = { kind: string; values?: string[] };

export function migrateTwenty(state: unknown): unknown {
  return state;
}
