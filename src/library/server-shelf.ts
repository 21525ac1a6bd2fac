import { Refusal } from '../game/refusal.js';
import type { Clock } from '../game/time.js';
import type { Store } from '../store/store.js';
import { planLesson, type Teaching } from '../twenty/lesson.js';
import type { Opened, Pupil, Shelf, Taught } from '../twenty/shelf.js';
import type { Library } from './library.js';
import { paced } from './pace.js';
import type { ReviewQueue } from './review-queue.js';
import { isRude, refuseLinksAndMentions } from './screening.js';

export const UNDO_ROUTE = 'unteach';
const LOCKED = 'This tree is locked, so I cannot learn from it.';

export interface ShelfParts {
  library: Library;
  review: ReviewQueue;
  store: Store;
  now: Clock;
}

/** One server's trees, as the game sees them. */
export class ServerShelf implements Shelf {
  constructor(
    private readonly parts: ShelfParts,
    private readonly server: string,
    /** Why nothing at all is learned here, if that is so. */
    private readonly closed?: string,
  ) {}

  list(): ReturnType<Shelf['list']> {
    return this.parts.library.list(this.server);
  }

  async open(name: string): Promise<Opened | undefined> {
    const ref = { server: this.server, name };
    const { edition, mode } = await this.parts.library.settled(ref);
    const tree = await this.parts.library.load(ref);
    const closed = this.closed ?? (mode === 'locked' ? LOCKED : undefined);
    return tree && { name, tree, edition, closed };
  }

  vet(text: string): void {
    refuseLinksAndMentions(text);
  }

  teach({ name, edition }: Pupil, teaching: Teaching, by: string): Promise<Taught> {
    const { library, review, store, now } = this.parts;
    const { server } = this;
    const { lesson, replies } = teaching;
    const ref = { server, name };
    return library.changing(ref, async (head) => {
      if (head.edition !== edition) return { kind: 'moved' };
      if (head.mode === 'locked') throw new Refusal(LOCKED);
      const plan = planLesson(await library.require(ref), teaching);
      if (plan.kind !== 'grown') return plan;

      const pace = await paced(store, by, now());
      if (head.mode === 'review' || isRude(lesson.name) || isRude(lesson.question)) {
        await review.add(server, { tree: name, by, at: now(), lesson, replies }, pace);
        return { kind: 'queued' };
      }
      const change = { kind: 'lesson', ...lesson } as const;
      const id = await library.apply(ref, head, { change, by, tree: plan.tree, alongside: [pace] });
      return { kind: 'learned', undo: [UNDO_ROUTE, String(id), name] };
    });
  }
}
