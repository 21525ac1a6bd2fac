import { sizeInWords } from '../games/twenty/phrasing.js';
import { messageOf } from '../i18n/text.js';
import { TreeFiles } from '../trees/tree-files.js';
import { say } from './console.js';

/** Prints each file's figures or its fault. True when all are good. */
export async function checkFiles(paths: string[]): Promise<boolean> {
  const files = new TreeFiles();
  let allGood = true;
  for (const path of paths) {
    try {
      const tree = await files.load(path);
      if (!tree) throw new Error('There is no such file.');
      const { deepest, mean } = tree.depths();
      say(`${path}: ok, ${sizeInWords(tree)}, depth at most ${deepest}, mean depth ${mean.toFixed(1)}`);
    } catch (error) {
      say(`${path}: ${messageOf(error)}`);
      allGood = false;
    }
  }
  return allGood;
}
