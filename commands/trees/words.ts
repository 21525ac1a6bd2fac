import { type Message, type Span, type Text, t } from '../../src/i18n/message.js';
import { clip } from '../../src/i18n/text.js';
import { type Names, nameSpan } from '../../src/stats/names.js';

export const MAX_LISTED = 10;
const MAX_LISTED_LENGTH = 60;

/** Gives the display names that a server has stored for these people. */
export type NamesOf = (server: string, ids: string[]) => Promise<Names>;

export function sizeOf(answers: number): Message {
  return t('trees.size', { questions: answers - 1, answers });
}

/** The first few, and how many more of `total` there are. */
export function shortList(texts: readonly string[], total: number = texts.length): Text {
  const shown = texts.slice(0, MAX_LISTED).map((text) => clip(text, MAX_LISTED_LENGTH));
  const list = shown.join(', ');
  return total > shown.length ? t('trees.and-more', { list, count: total - shown.length }) : list;
}

/** `by` is left out after /forget. */
export function authorSpan(by: string | undefined, names: Names): Span {
  return by ? nameSpan(by, names) : t('common.someone');
}
