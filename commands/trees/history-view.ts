import { pageButtons, pageOf } from '../../src/games/paging.js';
import { asked } from '../../src/games/twenty/phrasing.js';
import { type Line, line, small, type View } from '../../src/games/view.js';
import type { Span } from '../../src/i18n/message.js';
import { counted } from '../../src/i18n/text.js';
import type { Change } from '../../src/trees/events.js';
import type { HistoryEntry } from '../../src/trees/timeline.js';

export const HISTORY_PAGE = 'history';
export const UNDO_CHANGE = 'undo';
const MOMENTS_PER_PAGE = 10;

export function personSpan(user: string | undefined): Span {
  return user ? { user } : 'Someone';
}

function changeWords(change: Change): string {
  switch (change.kind) {
    case 'lesson':
      return `taught ${change.name}: ${asked(change.question)}`;
    case 'undo':
      return `undid ${change.lessons.length === 1 ? `lesson ${change.lessons[0]}` : counted(change.lessons.length, 'lesson')}`;
    case 'reword':
      return `reworded "${change.from}" as "${change.to}"`;
    case 'remove':
      return `removed "${change.text}" (${counted(change.answers, 'answer')})`;
    case 'create':
      return 'added the tree';
    case 'replace':
      return 'replaced the tree';
    case 'delete':
      return 'deleted the tree';
    case 'restore':
      return 'brought back an earlier version';
  }
}

function momentLine({ id, by, at, change, canUndo }: HistoryEntry): Line {
  const isGone = change.kind === 'lesson' && !canUndo;
  const spans = [{ code: `${id}.` }, ' ', personSpan(by), ` ${changeWords(change)}`, ' · ', { time: at }];
  return isGone ? small(...spans, ' · no longer in the tree') : line(...spans);
}

/** `filter` is `all`, or `undoable` for only what can be undone. */
export function historyView(name: string, all: HistoryEntry[], filter: string, wanted: number): View {
  const moments = filter === 'all' ? all : all.filter(({ canUndo }) => canUndo);
  const page = pageOf(moments, MOMENTS_PER_PAGE, wanted);
  const options = page.items
    .filter(({ canUndo }) => canUndo)
    .map(({ id, change }) => ({
      value: String(id),
      label: `${id}. ${changeWords(change)}`,
      description:
        change.kind === 'lesson' ? 'Later lessons stay' : 'Brings back the whole tree as it was before',
    }));
  const nothing = filter === 'all' ? 'Nobody has changed this tree yet.' : 'There is nothing to undo.';
  return {
    lines: [
      line({ strong: `📜 ${name}` }, page.total > 1 ? ` · page ${page.number + 1} of ${page.total}` : ''),
      ...(moments.length > 0 ? page.items.map(momentLine) : [line(nothing)]),
    ],
    controls: [
      { action: { route: [UNDO_CHANGE, name] }, placeholder: 'Undo one of these', options },
      pageButtons(page, (number) => ({ route: [HISTORY_PAGE, filter, String(number), name] })),
    ],
  };
}
