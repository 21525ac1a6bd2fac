import { DEFAULT_LANGUAGE } from '../i18n/languages.js';
import { ifDamaged } from '../trees/store/tree-loader.js';
import { TREE_META, type TreeId, treeOfMeta } from '../trees/store/tree-meta.js';
import type { DataStores } from './data-stores.js';

type Stores = Pick<DataStores, 'store' | 'trees' | 'results' | 'owns'>;

/** With fewer events than this, a tree loads too quickly for its first player to notice. */
export const LONG_HISTORY = 500;
/** About as many trees with thousands of lessons as the caches hold. */
const MOST_TREES = 8;

async function treesWithLongHistories({ store, owns }: Stores): Promise<TreeId[]> {
  const found: TreeId[] = [];
  for await (const page of store.keys(TREE_META)) {
    const owned = page.filter((key) => owns(treeOfMeta(key).server));
    const long = await store.select(owned, ({ events, isDeleted }) => events >= LONG_HISTORY && !isDeleted);
    if (found.push(...long.map(treeOfMeta)) >= MOST_TREES) break;
  }
  return found.slice(0, MOST_TREES);
}

/** Loads the trees that are slow to load, so that their first game after a start does not wait. */
export async function preloadTrees(stores: Stores, stopping: AbortSignal): Promise<void> {
  for (const tree of await treesWithLongHistories(stores)) {
    stopping.throwIfAborted();
    const opened = await stores.trees.open({ ...tree, language: DEFAULT_LANGUAGE }).catch(ifDamaged);
    if (opened) await stores.results.knowledge(tree, opened);
  }
}
