import { hash } from 'node:crypto';
import { z } from 'zod';
import { lessonSchema, planLesson } from '../games/twenty/lesson.js';
import { answerSchema } from '../games/twenty/walk.js';
import { UserError } from '../i18n/user-error.js';
import type { StatsStore } from '../stats/stats-store.js';
import { defineRecordType, put, type RecordKey, recordKey, type Write } from '../storage/record-type.js';
import type { Store } from '../storage/store.js';
import type { TreeRepository } from './repository.js';

const MAX_WAITING = 100;

const waitingSchema = z.object({
  id: z.string(),
  tree: z.string(),
  by: z.string().optional(),
  at: z.number(),
  lesson: lessonSchema,
  replies: z.array(answerSchema),
});

export type Waiting = z.infer<typeof waitingSchema>;

/** `review:<server>:queue` */
export const REVIEW = defineRecordType<Waiting[]>({
  name: 'review',
  version: 1,
  owners: ['server'],
  withoutPlayer: (queue, player) =>
    queue.some(({ by }) => by === player)
      ? queue.map((one) => (one.by === player ? { ...one, by: undefined } : one))
      : queue,
  schema: z.array(waitingSchema),
});

function queueOf(server: string): RecordKey<Waiting[]> {
  return recordKey(REVIEW, server, 'queue');
}

/** Lessons that wait for a moderator. */
export class ReviewQueue {
  constructor(
    private readonly store: Store,
    private readonly stats: StatsStore,
    private readonly trees: TreeRepository,
  ) {}

  async waiting(server: string): Promise<Waiting[]> {
    return (await this.store.readOrSetAside(queueOf(server))) ?? [];
  }

  /** Call only while the library is held. The same lesson sent twice waits once. */
  async add(server: string, entry: Omit<Waiting, 'id'> & { by: string }, alongside: Write): Promise<void> {
    const id = hash('sha1', JSON.stringify([entry.tree, entry.lesson])).slice(0, 12);
    const queue = await this.waiting(server);
    if (queue.some((other) => other.id === id)) return;
    if (queue.length >= MAX_WAITING) {
      throw new UserError('Too many lessons are waiting for review. Ask a moderator to use /trees review.');
    }
    // The teacher gets a record, which is how /forget finds this server.
    await this.stats.commit(
      server,
      [{ kind: 'taught', player: entry.by, lessons: 0 }],
      [put(queueOf(server), [...queue, { ...entry, id }]), alongside],
    );
  }

  /** False when another moderator got there first. */
  async approve(server: string, id: string): Promise<boolean> {
    const find = async (): Promise<Waiting | undefined> =>
      (await this.waiting(server)).find((one) => one.id === id);
    const name = (await find())?.tree;
    if (!name) return false;
    const ref = { server, name };
    return this.trees.changing(ref, async (meta) => {
      const entry = await find();
      if (!entry) return false;
      const { lesson, replies, by } = entry;
      const plan = planLesson(await this.trees.require(ref), { lesson, replies, insist: true });
      if (plan.kind === 'moved') {
        throw new UserError(
          `${name} has changed, and this lesson no longer has a place in it. Reject it instead.`,
        );
      }
      if (plan.kind === 'grown') {
        await this.trees.apply(ref, meta, { change: { kind: 'lesson', ...lesson }, by, tree: plan.tree });
      }
      return this.#remove(server, id);
    });
  }

  reject(server: string, id: string): Promise<boolean> {
    return this.trees.exclusively(server, () => this.#remove(server, id));
  }

  async #remove(server: string, id: string): Promise<boolean> {
    const queue = await this.waiting(server);
    const rest = queue.filter((entry) => entry.id !== id);
    await this.store.commit([put(queueOf(server), rest.length > 0 ? rest : undefined)]);
    return rest.length < queue.length;
  }
}
