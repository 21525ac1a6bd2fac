import type { Listing } from '../../games/twenty/tree-source.js';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../i18n/languages.js';
import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import type { WordedTable } from '../../knowledge/changes/worded-table.js';
import type { Tree } from '../../knowledge/dat/tree.js';
import type { TableModel } from '../../knowledge/engine/model.js';
import type { HashIndex } from '../../knowledge/hash-index.js';
import { styleOf, type TreeStyle } from '../../knowledge/wording/style.js';
import type { History } from '../history/history.js';
import type { Starters } from '../starters/starters.js';
import { cachedFor } from './cached-for.js';
import { catchUp } from './catch-up.js';
import type { EventChanges } from './change-store.js';
import type { Folders } from './folders.js';
import { type CurrentTree, LockedTree, type TreeStores } from './locked-tree.js';
import { finishMove } from './move-tree.js';
import type { PlayResults } from './play-results.js';
import { inLanguage, type Translated, writtenTree } from './table-source.js';
import { TreeFiles } from './tree-files.js';
import type { PlainTree, TableTree, TreeRef } from './tree-loader.js';
import { isUnsettled, type LearningMode, type TreeId, type TreeMeta } from './tree-meta.js';
import { matchName } from './tree-name.js';
import { treeTasks } from './tree-tasks.js';
import type { ServerLock } from './tree-writer.js';

export type { TreeRef };

/** A tree that is ready to be played, in the reader's language if it has that. */
export type OpenedTree = {
  name: string;
  /** A starter's subject, such as "Animals". */
  title?: string;
  style: TreeStyle;
  mode: LearningMode;
  /** Changes when the tree is replaced, but not when it learns or is edited. */
  edition: number;
} & (
  | { kind: 'tree'; tree: Tree; index: HashIndex }
  | ({ kind: 'table'; list: EventChanges[] } & WordedTable<TableModel>)
);

export function deletedError({ name }: TreeId): UserError {
  return new UserError(t('trees.deleted-error', { name }));
}

/** The tree itself, or the one that is written from its table. */
export async function treeOf(server: string, opened: OpenedTree): Promise<Tree> {
  return opened.kind === 'tree' ? opened.tree : writtenTree(server, opened, '');
}

/** The servers' trees. */
export class TreeRepository {
  readonly folders: Folders;
  readonly history: History;

  readonly #files = new TreeFiles();
  readonly #indexes = new WeakMap<Tree, Promise<HashIndex>>();

  constructor(
    readonly stores: TreeStores,
    readonly starters: Starters,
    readonly results: PlayResults,
  ) {
    this.folders = stores.folders;
    this.history = stores.history;
  }

  /** In the order of the list: the starter for newcomers, then the rest by name. */
  async names(server: string): Promise<string[]> {
    const metas = await Promise.all(this.starters.names.map((name) => this.history.meta({ server, name })));
    const starters = this.starters.names.filter((_name, at) => !metas[at]?.isDeleted);
    return this.starters.sorted([...starters, ...(await this.folders.names(server))]);
  }

  /** Also the trees that were deleted, which still have a history. */
  async namesEver(server: string): Promise<string[]> {
    const names = new Set(await this.names(server));
    for (const name of await this.history.names(server)) {
      if (!(await this.history.meta({ server, name })).renamedTo) names.add(name);
    }
    return [...names];
  }

  /** For a name that a game or a button has kept: what that tree is called now, unless another has taken the name. */
  async afterRenames(ref: TreeRef): Promise<TreeRef> {
    const { moving, renamedTo } = await this.history.meta(ref);
    const name = moving?.from === ref.name ? moving.to : renamedTo;
    const isTaken = async (): Promise<boolean> =>
      !moving && (await this.names(ref.server)).includes(ref.name);
    return !name || (await isTaken()) ? ref : this.afterRenames({ ...ref, name });
  }

  /** A file with no recorded language is taken to be in the reader's. */
  async list(server: string, language: string): Promise<Listing[]> {
    const [names, own] = await Promise.all([this.names(server), this.folders.names(server)]);
    return Promise.all(
      names.map(async (name) => {
        const { origin, language: chosen } = own.includes(name)
          ? await this.history.meta({ server, name })
          : {};
        if (this.starters.names.includes(name) && (!own.includes(name) || origin?.table === 'starter')) {
          const listing = this.starters.describe(name, language);
          return { name, ...listing, comment: origin?.comment ?? listing.comment };
        }
        const comment = await this.#files.comment(this.folders.path({ server, name }));
        return { name, comment, language: chosen ?? origin?.language ?? language };
      }),
    );
  }

  /** The tree that a person means by what they typed. */
  async find(
    { server, language }: Omit<TreeRef, 'name'>,
    typed: string,
    among: Promise<string[]> = this.names(server),
  ): Promise<TreeRef> {
    const names = await among;
    const name = matchName(names, typed) ?? this.starters.titled(typed).find((one) => names.includes(one));
    if (!name) throw new UserError(t('trees.unknown', { name: typed }));
    return { server, name, language };
  }

  /** Undefined when there is no such tree. Throws a UserError when it is damaged. */
  async open(ref: TreeRef): Promise<OpenedTree | undefined> {
    const meta = await this.history.meta(ref);
    const loaded = isUnsettled(meta) ? undefined : await this.stores.loader.load(ref, meta);
    if (!isUnsettled(meta) && loaded?.kind !== 'stale') return loaded && this.opened(ref, loaded, meta);
    const settled = await this.withTreeLock(ref, (locked) => this.#load(locked));
    return settled && this.opened(ref, settled);
  }

  async require(ref: TreeRef): Promise<OpenedTree> {
    const opened = await this.open(ref);
    if (!opened) throw await this.#missingError(ref);
    return opened;
  }

  /** A starter's words in each of the other languages that it has. Nothing for any other tree. */
  async translationsOf({
    name,
    title,
    style,
  }: Pick<OpenedTree, 'name' | 'title' | 'style'>): Promise<Translated[]> {
    if (title === undefined) return [];
    const { translate } = await this.starters.load(name);
    const others = LANGUAGES.filter(
      (language) =>
        language !== style.language && this.starters.describe(name, language).language === language,
    );
    return translate ? Promise.all(others.map(translate)) : [];
  }

  /** `open`, for a tree that is loaded already. */
  async opened(ref: TreeRef, loaded: PlainTree | TableTree, meta?: TreeMeta): Promise<OpenedTree> {
    const { mode, edition, language: chosen } = meta ?? (await this.history.meta(ref));
    const { name, server } = ref;
    if (loaded.kind === 'tree') {
      const { tree, origin } = loaded;
      const index = await cachedFor(this.#indexes, tree, () => treeTasks.indexTree(server, tree));
      return {
        kind: 'tree',
        name,
        mode,
        edition,
        tree,
        index,
        style: styleOf(tree, origin.language, chosen !== undefined),
      };
    }
    const { source, origin, changed, list } = loaded;
    const { wording, title, language } = await inLanguage(source, ref.language, origin.language);
    const style = styleOf(wording, language, title !== undefined || chosen !== undefined);
    return {
      kind: 'table',
      name,
      title,
      mode,
      edition,
      changed,
      list,
      wording,
      language: style.language,
      style,
    };
  }

  /** No tree of this server changes while the task runs. It is not reentrant. */
  withServerLock<Result>(server: string, task: (lock: ServerLock) => Promise<Result>): Promise<Result> {
    return this.stores.writer.withLock(server, task);
  }

  /** The same lock, once any change to this tree that was interrupted has been finished or dropped. */
  withTreeLock<Result>(
    tree: TreeId | TreeRef,
    task: (locked: LockedTree) => Promise<Result>,
  ): Promise<Result> {
    return this.withServerLock(tree.server, async (lock) => {
      await finishMove(lock, this.stores, this.results, tree.name);
      await this.stores.writer.recover(lock, tree);
      return task(new LockedTree(lock, { language: DEFAULT_LANGUAGE, ...tree }, this.stores));
    });
  }

  /** Undefined when there is no such tree. It may add events first, to catch up with the tree's files. */
  async current(locked: LockedTree): Promise<CurrentTree | undefined> {
    const loaded = await this.#load(locked);
    return loaded?.kind === 'tree' ? { ...loaded, tracked: await locked.track(loaded.tree) } : loaded;
  }

  /** For a change to what is in a tree, which must therefore be there and readable. */
  withCurrentTree<Result>(
    ref: TreeRef,
    task: (current: CurrentTree, locked: LockedTree) => Promise<Result>,
  ): Promise<Result> {
    return this.withTreeLock(ref, async (locked) => {
      const current = await this.current(locked);
      if (!current) throw await this.#missingError(ref);
      return task(current, locked);
    });
  }

  async #missingError(ref: TreeRef): Promise<UserError> {
    const { name: to } = await this.afterRenames(ref);
    return to === ref.name
      ? deletedError(ref)
      : new UserError(t('trees.renamed-error', { from: ref.name, to }));
  }

  async #load(locked: LockedTree): Promise<PlainTree | TableTree | undefined> {
    // A second turn is needed only when a file is edited again meanwhile.
    for (;;) {
      const loaded = await this.stores.loader.load(locked.ref, await locked.meta());
      if (loaded?.kind !== 'stale') return loaded;
      await catchUp(locked, loaded, this.results);
    }
  }
}
