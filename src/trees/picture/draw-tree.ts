import type { Tree } from '../../games/twenty/tree.js';
import { layOut } from './layout.js';
import { outline } from './outline.js';
import { paint } from './paint.js';

/** A PNG of the subtree at `root`, of bounded size whatever the tree. */
export async function drawTree(tree: Tree, root: number, title: string): Promise<Buffer> {
  const canvas = paint(layOut(tree, outline(tree, root), title));
  const png = await canvas.encode('png');
  // Frees the pixels now. Left to pile up, they bring on full garbage collections.
  canvas.width = 1;
  return png;
}
