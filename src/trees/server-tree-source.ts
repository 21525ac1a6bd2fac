import type { Clock } from '../config/time.js';
import { isServer, type Player } from '../games/game.js';
import type {
  Elsewhere,
  LessonRequest,
  Listing,
  PlayableTree,
  Respelling,
  Screen,
  Taught,
  TreeSource,
} from '../games/twenty/tree-source.js';
import type { Prompt } from '../knowledge/answers.js';
import type { Translation } from '../knowledge/find-name.js';
import { spelledKey } from '../knowledge/wording/sounds.js';
import type { Names } from '../stats/names.js';
import type { Queues } from '../storage/queues.js';
import type { Store } from '../storage/store.js';
import { mainThreadTurn } from '../workers/main-thread.js';
import type { TreeEvent } from './history/events.js';
import { findLessons } from './history/undo.js';
import type { Lessons } from './lessons.js';
import type { Blocks } from './moderation/blocks.js';
import { countLesson } from './moderation/rate-limit.js';
import type { ReviewQueue } from './moderation/review-queue.js';
import { isFlagged, prepareScreening, refuseLinksAndMentions } from './moderation/screening.js';
import { respell } from './respell.js';
import type { EventChanges } from './store/change-store.js';
import { withoutResults } from './store/play-results.js';
import type { TreeRepository } from './store/repository.js';
import { writtenTree } from './store/table-source.js';

/** From this many cells, choosing a question takes a millisecond or so, which a crowd would add up. */
const LARGE_TABLE = 1_000_000;

export interface TreeSourceDependencies {
  trees: TreeRepository;
  lessons: Lessons;
  review: ReviewQueue;
  blocks: Blocks;
  store: Store;
  namesOf(server: string, ids: string[]): Promise<Names>;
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
    return this.dependencies.trees.list(this.player.server, this.player.language);
  }

  async open(wanted: string, language: string): Promise<PlayableTree | undefined> {
    const { trees, blocks } = this.dependencies;
    const { server, id } = this.player;
    const ref = { server, name: wanted, language };
    const opened = (await trees.open(ref)) ?? (await trees.open(await trees.afterRenames(ref)));
    if (!opened) return undefined;
    const { name, title, edition, mode, style } = opened;
    if (opened.kind === 'table' && opened.changed.base.table.cells.length >= LARGE_TABLE)
      await mainThreadTurn(server);
    if (!isServer(server))
      return { name, title, edition, style, knowledge: withoutResults(opened), closed: 'elsewhere' };
    const blocked = (await blocks.has(server, id)) ? 'blocked' : undefined;
    const knowledge = await trees.results.knowledge({ server, name }, opened);
    return { name, title, edition, style, knowledge, closed: mode === 'locked' ? mode : blocked };
  }

  async teacherOf({ name, knowledge, edition }: PlayableTree, guess: Prompt): Promise<string | undefined> {
    const { trees, namesOf } = this.dependencies;
    const ref = { server: this.player.server, name, language: this.player.language };
    if (knowledge.kind === 'table' && !knowledge.changed.addedThingById.has(guess.id ?? -1)) return undefined;
    const opened = knowledge.kind === 'table' ? await trees.open(ref) : undefined;
    const adds = ({ changes: [first] }: EventChanges): boolean =>
      first?.kind === 'add-thing' && first.thing === guess.id;
    const isIt = ({ id, change }: TreeEvent): boolean =>
      id > edition && change.kind === 'lesson' && spelledKey(change.name) === spelledKey(guess.text);
    const lessons =
      opened?.kind === 'table'
        ? await trees.history.find(
            ref,
            opened.list.filter(adds).map(({ event }) => event),
          )
        : await findLessons(trees, ref, isIt);
    const teacher = lessons.at(-1)?.by;
    return teacher && (await namesOf(ref.server, [teacher]))[teacher];
  }

  translationsOf(tree: PlayableTree): Promise<Translation[]> {
    return this.dependencies.trees.translationsOf(tree);
  }

  async findElsewhere({ name: played, title }: PlayableTree, typed: string): Promise<Elsewhere | undefined> {
    if (title === undefined) return undefined;
    const found = await this.dependencies.trees.starters.findThing(typed, this.player.language);
    if (!found) return undefined;
    const listings = await this.list();
    for (const tree of found.starters.filter((other) => other !== played)) {
      // It has no title when the server has deleted or replaced it.
      const subject = listings.find(({ name }) => name === tree)?.title;
      if (subject) return { tree, title: subject, name: found.name };
    }
    return undefined;
  }

  respell(name: string, respelling: Respelling): Promise<void> {
    const { player } = this;
    return respell(
      this.dependencies,
      { server: player.server, name, language: player.language },
      respelling,
      player,
    );
  }

  async screenFor(treeLanguage: string): Promise<Screen> {
    await prepareScreening();
    return (text) => {
      refuseLinksAndMentions(text);
      return isFlagged(text, [treeLanguage, this.player.language]);
    };
  }

  async prepareToTeach({ knowledge, title }: PlayableTree): Promise<void> {
    if (knowledge.kind !== 'table' || title === undefined) return;
    await mainThreadTurn(this.player.server);
    await writtenTree(this.player.server, knowledge, '');
  }

  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.dependencies.lessonQueues.run(this.player.server, task);
  }

  async teach({ tree: name, language, ...request }: LessonRequest): Promise<Taught> {
    const { lessons, store, now } = this.dependencies;
    const { player } = this;
    const alongside = player.isModerator ? [] : [await countLesson(store, player.id, now())];
    return lessons.teach({ server: player.server, name, language }, { ...request, by: player, alongside });
  }
}
