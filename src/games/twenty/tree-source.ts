import type { Answer, Prompt } from '../../knowledge/answers.js';
import type { Lesson } from '../../knowledge/changes/change.js';
import type { Translation } from '../../knowledge/find-name.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { TreeStyle } from '../../knowledge/wording/style.js';
import type { ClosedReason } from './state.js';

export interface Listing {
  name: string;
  title?: string;
  comment: string;
  language?: string;
}

/** A tree as it is now, ready to play. */
export interface PlayableTree {
  name: string;
  /** A starter's subject, such as "Animals". */
  title?: string;
  knowledge: Knowledge;
  style: TreeStyle;
  /** Changes when the tree is replaced, but not when it learns or is edited. */
  edition: number;
  /** Why nothing is learned from this player's round, if that is so. */
  closed?: ClosedReason;
}

export interface LessonRequest {
  tree: string;
  language: string;
  /** Of the tree that the game was played on. */
  edition: number;
  lesson: Lesson;
  answers: Answer[];
  /** Hold it for a moderator even when the tree is open. */
  needsReview: boolean;
}

export type Taught =
  /** `id` is for undoing it. There is none at the terminal, or for a lesson that was there already. */
  | { kind: 'learned'; id?: number }
  | { kind: 'queued' }
  /** The wrong guess is no longer there, or the tree was replaced. */
  | { kind: 'moved' }
  | { kind: 'locked' | 'blocked' };

/** A thing that another starter knows. */
export interface Elsewhere {
  tree: string;
  title: string;
  name: string;
}

/** Another way to write the name that a lesson added. */
export interface Respelling {
  lessonId: number;
  from: string;
  to: string;
}

/** Whether a text must wait for a moderator. Throws a UserError for text that may never be taught. */
export type Screen = (text: string) => boolean;

/** Where one player's game finds its trees: a server's own, or files at the terminal. */
export interface TreeSource {
  list(): Promise<Listing[]>;
  /** `language` chooses among a starter's translations. Undefined when there is no such tree. */
  open(name: string, language: string): Promise<PlayableTree | undefined>;
  /** The display name of whoever taught this thing, if anyone did. */
  teacherOf(tree: PlayableTree, guess: Prompt): Promise<string | undefined>;
  /** A starter's names in its other languages. */
  translationsOf?(tree: PlayableTree): Promise<Translation[]>;
  /** Only a starter points to another. */
  findElsewhere?(tree: PlayableTree, name: string): Promise<Elsewhere | undefined>;
  /** Throws a UserError when the lesson is no longer as it was taught. */
  respell?(tree: string, respelling: Respelling): Promise<void>;
  screenFor(treeLanguage: string): Promise<Screen>;
  /** Makes the next `teach` quicker, and changes nothing. */
  prepareToTeach?(tree: PlayableTree): Promise<void>;
  /** Runs one lesson's task at a time, so that each sees the names that earlier ones added. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result>;
  /** Says `learned` only once the lesson is on disk. */
  teach(request: LessonRequest): Promise<Taught>;
}
