import type { Clock } from '../config/time.js';
import { planLesson, type Teaching } from '../games/twenty/lesson.js';
import type { Opened, Taught, TreeSource, TreeVersion } from '../games/twenty/tree-source.js';
import { UserError } from '../i18n/user-error.js';
import type { Store } from '../storage/store.js';
import { countLesson } from './rate-limit.js';
import type { TreeRepository } from './repository.js';
import type { ReviewQueue } from './review-queue.js';
import { isRude, refuseLinksAndMentions } from './screening.js';

export const UNDO_ROUTE = 'unteach';
const LOCKED = 'This tree is locked, so I cannot learn from it.';

export interface TreeSourceDependencies {
  trees: TreeRepository;
  review: ReviewQueue;
  store: Store;
  now: Clock;
}

/** One server's trees, as the game sees them. */
export class ServerTreeSource implements TreeSource {
  constructor(
    private readonly parts: TreeSourceDependencies,
    private readonly server: string,
    /** Why nothing at all is learned here, if that is so. */
    private readonly closed?: string,
  ) {}

  list(): ReturnType<TreeSource['list']> {
    return this.parts.trees.list(this.server);
  }

  async open(name: string): Promise<Opened | undefined> {
    const ref = { server: this.server, name };
    const { edition, mode } = await this.parts.trees.settled(ref);
    const tree = await this.parts.trees.load(ref);
    const closed = this.closed ?? (mode === 'locked' ? LOCKED : undefined);
    return tree && { name, tree, edition, closed };
  }

  vet(text: string): void {
    refuseLinksAndMentions(text);
  }

  teach({ name, edition }: TreeVersion, teaching: Teaching, by: string): Promise<Taught> {
    const { trees, review, store, now } = this.parts;
    const { server } = this;
    const { lesson, replies } = teaching;
    const ref = { server, name };
    return trees.changing(ref, async (meta) => {
      if (meta.edition !== edition) return { kind: 'moved' };
      if (meta.mode === 'locked') throw new UserError(LOCKED);
      const plan = planLesson(await trees.require(ref), teaching);
      if (plan.kind !== 'grown') return plan;

      const lessonTimes = await countLesson(store, by, now());
      if (meta.mode === 'review' || isRude(lesson.name) || isRude(lesson.question)) {
        await review.add(server, { tree: name, by, at: now(), lesson, replies }, lessonTimes);
        return { kind: 'queued' };
      }
      const change = { kind: 'lesson', ...lesson } as const;
      const id = await trees.apply(ref, meta, { change, by, tree: plan.tree, alongside: [lessonTimes] });
      return { kind: 'learned', undo: [UNDO_ROUTE, String(id), name] };
    });
  }
}
