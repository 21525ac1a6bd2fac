import { grouped } from '../../i18n/text.js';
import { UserError } from '../../i18n/user-error.js';
import { escapeAnswer } from './dat-escape.js';
import { checkFileSize, MAX_LINES } from './limits.js';
import type { Tree } from './tree.js';

/** The tree as a `.dat` file. Refuses one that has outgrown what `readTree` accepts. */
export function writeTree(tree: Tree): Buffer {
  if (tree.entries.length + (tree.comment ? 1 : 0) > MAX_LINES) {
    throw new UserError(`This tree is full: a file can have at most ${grouped(MAX_LINES)} lines.`);
  }
  const lines = tree.entries.map(({ text, isQuestion }, node) =>
    isQuestion ? `#Q:${text}` : escapeAnswer(text, node === 0),
  );
  const bytes = Buffer.from(`${tree.comment && `? ${tree.comment}\n`}${lines.join('\n')}\n`);
  checkFileSize(bytes.length);
  return bytes;
}
