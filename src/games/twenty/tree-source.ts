import type { Plan, Teaching } from './lesson.js';
import type { Tree } from './tree.js';

export interface Listing {
  name: string;
  comment: string;
}

export interface Opened {
  name: string;
  tree: Tree;
  /** Changes when the tree is replaced, but not when it learns or is edited. */
  edition: number;
  /** Why this tree takes no lessons, if it takes none. */
  closed?: string;
}

export interface TreeVersion {
  name: string;
  edition: number;
}

export type Taught =
  Exclude<Plan, { kind: 'grown' | 'learned' }> | { kind: 'learned'; undo?: string[] } | { kind: 'queued' };

/** Where a game finds its trees: a server's library, or files at the terminal. */
export interface TreeSource {
  list(): Promise<Listing[]>;
  open(name: string): Promise<Opened | undefined>;
  /** Throws a UserError for text that may not be taught here. */
  vet?(text: string): void;
  /** Says `learned` only once the lesson is on disk. */
  teach(pupil: TreeVersion, teaching: Teaching, teacher: string): Promise<Taught>;
}
