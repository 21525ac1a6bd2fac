import { join } from 'node:path';
import type { Clock } from '../config/time.js';
import { isServer, type Player } from '../games/game.js';
import { buildKnowledge } from '../games/twenty/guessing/knowledge.js';
import { indexTree, type TreeIndex } from '../games/twenty/guessing/tree-index.js';
import { planLesson, withLesson } from '../games/twenty/lesson.js';
import type { Tree } from '../games/twenty/tree.js';
import type {
  LessonRequest,
  Listing,
  PlayableTree,
  Taught,
  TreeSource,
} from '../games/twenty/tree-source.js';
import { styleOf } from '../games/twenty/tree-style.js';
import type { Queues } from '../storage/queues.js';
import type { Store } from '../storage/store.js';
import type { PlayResults } from './play-results.js';
import { countLesson } from './rate-limit.js';
import type { TreeRepository } from './repository.js';
import type { ReviewQueue } from './review-queue.js';
import { isFlagged, refuseLinksAndMentions } from './screening.js';
import { STARTER_FOLDER, STARTERS } from './starters.js';
import { TreeFiles } from './tree-files.js';

const indexes = new WeakMap<Tree, TreeIndex>();

export interface TreeSourceDependencies {
  trees: TreeRepository;
  review: ReviewQueue;
  results: PlayResults;
  store: Store;
  now: Clock;
  /** By server. */
  lessonQueues: Queues;
}

/** A server's trees, as one player's game sees them. */
export class ServerTreeSource implements TreeSource {
  constructor(
    private readonly dependencies: TreeSourceDependencies,
    private readonly player: Player,
  ) {}

  list(): Promise<Listing[]> {
    return this.dependencies.trees.list(this.player.server);
  }

  async open(name: string): Promise<PlayableTree | undefined> {
    const { trees, results } = this.dependencies;
    const { server } = this.player;
    const { edition, mode } = await trees.settled({ server, name });
    const tree = await trees.load({ server, name });
    if (!tree) return undefined;
    const isStarter = STARTERS.includes(name) && edition === 0;
    const table = join(STARTER_FOLDER, name.replace(/dat$/, 'csv'));
    const model = isStarter ? await new TreeFiles().loadModel(table) : undefined;
    const index = indexes.get(tree) ?? indexTree(tree, model);
    indexes.set(tree, index);
    const playable = { name, edition, style: styleOf(tree) };
    if (!isServer(server))
      return { ...playable, knowledge: buildKnowledge(tree, model, index), closed: 'elsewhere' };
    const knowledge = await results.knowledge(server, { name, tree, model, index });
    return { ...playable, knowledge, closed: mode === 'locked' ? mode : undefined };
  }

  screen(text: string, treeLanguage: string): boolean {
    refuseLinksAndMentions(text);
    return isFlagged(text, [treeLanguage, this.player.language]);
  }

  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.dependencies.lessonQueues.run(this.player.server, task);
  }

  teach({ tree: name, edition, lesson, answers, needsReview }: LessonRequest): Promise<Taught> {
    const { trees, review, store, now } = this.dependencies;
    const { server, id: by } = this.player;
    const ref = { server, name };
    return trees.changing(ref, async (meta) => {
      if (meta.edition !== edition) return { kind: 'moved' };
      if (meta.mode === 'locked') return { kind: 'locked' };
      const before = await trees.require(ref);
      const plan = planLesson(before, { lesson, replies: answers, insist: true });
      const tree = plan.kind === 'grown' ? plan.tree : withLesson(buildKnowledge(before), lesson, answers);
      if (!tree) return { kind: 'moved' };

      const lessonTimes = await countLesson(store, by, now());
      if (meta.mode === 'review' || needsReview) {
        await review.add(server, { tree: name, by, at: now(), lesson, replies: answers }, lessonTimes);
        return { kind: 'queued' };
      }
      const change = { kind: 'lesson', ...lesson } as const;
      return {
        kind: 'learned',
        id: await trees.apply(ref, meta, { change, by, tree, alongside: [lessonTimes] }),
      };
    });
  }
}
