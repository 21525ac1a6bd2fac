import { LIMITS } from '../../src/config/discord-limits.js';
import { type Page, pageButtons, pageOf } from '../../src/games/paging.js';
import { type Button, big, type Line, line, type Menu, small, type View } from '../../src/games/view.js';
import { type Message, type Span, t } from '../../src/i18n/message.js';
import type { TableKnowledge } from '../../src/knowledge/engine/table-knowledge.js';
import { CELL_WORDS } from '../../src/knowledge/table/table.js';
import {
  isAdded,
  searchTable,
  sortedEntries,
  type TableEntry,
  tableEntries,
  tableEntryLabel,
  tableEntryRef,
} from '../../src/trees/moderation/edit-table.js';
import { answersOf, answersWith, type TableAnswer } from '../../src/trees/moderation/table-answers.js';

/** The table editor's routes. The first argument of each is the tree's name. They are short, so that ids fit. */
export const ROUTES = {
  list: 't-list',
  open: 't-open',
  search: 't-search',
  searched: 't-searched',
  answer: 't-ans',
  correct: 't-set',
  reword: 't-reword',
  reworded: 't-reworded',
  add: 't-add',
  added: 't-added',
  remove: 't-remove',
} as const;

/** A table as the editor shows it. */
export interface ShownTable {
  name: string;
  table: TableKnowledge;
}

const ANSWERS_PER_PAGE = 10;
const CHOICES = [
  { cell: CELL_WORDS.yes, label: t('common.yes') },
  { cell: CELL_WORDS.no, label: t('common.no') },
  { cell: CELL_WORDS.usually, label: t('mystery.reply-usually') },
  { cell: CELL_WORDS.sometimes, label: t('mystery.reply-sometimes') },
  { cell: CELL_WORDS.rarely, label: t('mystery.reply-rarely') },
];

/** The nearest word. */
export function answerWord(share: number | undefined): Message {
  const gap = (cell: number): number => Math.abs(cell - 100 * (share ?? 0));
  const nearest = CHOICES.reduce((best, choice) => (gap(choice.cell) < gap(best.cell) ? choice : best));
  return share === undefined ? t('trees.no-answer') : nearest.label;
}

function button(label: Message, ...route: string[]): Button {
  return { action: { route }, label };
}

function heading(name: string, page?: Page<unknown>): Line {
  const place = page && page.total > 1 && t('trees.page', { page: page.number + 1, pages: page.total });
  return line({ strong: `✏️ ${name}` }, ...(place ? [' · ', place] : []));
}

function entryMenu({ name, table }: ShownTable, entries: TableEntry[]): Menu {
  return {
    action: { route: [ROUTES.open, name] },
    placeholder: t('trees.choose-entry'),
    options: entries.map((entry) => ({
      value: tableEntryRef(table, entry),
      label: tableEntryLabel(table, entry),
      description: isAdded(table, entry) ? t('trees.added-here') : undefined,
    })),
  };
}

/** Things share a line, which keeps the menu in sight on a phone. */
function entryLines({ table }: ShownTable, entries: TableEntry[]): Line[] {
  const labels = (isQuestion: boolean): string[] =>
    entries.filter((entry) => entry.isQuestion === isQuestion).map((entry) => tableEntryLabel(table, entry));
  const things = labels(false).flatMap((label) => [' · ', label]);
  return [
    ...(things.length > 0 ? [line(...things.slice(1))] : []),
    ...labels(true).map((label) => line(label)),
  ];
}

function listButtons({ name }: ShownTable, shown?: 'things' | 'questions'): Button[] {
  return [
    { ...button(t('trees.things'), ROUTES.list, name, 'things'), disabled: shown === 'things' },
    { ...button(t('trees.questions'), ROUTES.list, name, 'questions'), disabled: shown === 'questions' },
  ];
}

function searchButton({ name }: ShownTable): Button {
  return { ...button(t('trees.search'), ROUTES.search, name), tone: 'main' };
}

/** A page of the table's things, or of its questions. */
export function listView(shown: ShownTable, kind: 'things' | 'questions', wanted: number = 0): View {
  const { name, table } = shown;
  const isQuestion = kind === 'questions';
  const page = pageOf(
    sortedEntries(table, isQuestion),
    isQuestion ? ANSWERS_PER_PAGE : LIMITS.options,
    wanted,
  );
  const size = { things: tableEntries(table, false).length, questions: tableEntries(table, true).length };
  return {
    lines: [heading(name, page), small(t('trees.table-size', size)), ...entryLines(shown, page.items)],
    controls: [
      entryMenu(shown, page.items),
      pageButtons(page, (number) => ({ route: [ROUTES.list, name, kind, String(number)] })),
      [...listButtons(shown, kind), searchButton(shown)],
    ],
  };
}

function foundLine(words: string, count: number, listed: number): Line {
  return small(t('trees.found', { words, count }), ...(count > listed ? [' ', t('trees.found-more')] : []));
}

export function searchView(shown: ShownTable, words: string): View {
  const found = searchTable(shown.table, words);
  const listed = found.slice(0, LIMITS.options);
  return {
    lines: [heading(shown.name), foundLine(words, found.length, listed.length), ...entryLines(shown, listed)],
    controls: [entryMenu(shown, listed), [...listButtons(shown), searchButton(shown)]],
  };
}

function playersSay({ votes }: TableAnswer): Message | undefined {
  // A vote from a game that looks untruthful counts for less than one.
  return (
    votes && t('trees.players-say', { share: votes.yes / votes.all, count: Math.ceil(votes.all - 0.01) })
  );
}

function answerLine({ table }: ShownTable, answer: TableAnswer): Line {
  const players = playersSay(answer);
  const mark: Span[] = answer.isDisputed ? ['⚠️ '] : answer.isChanged ? ['✏️ '] : [];
  return line(
    ...mark,
    tableEntryLabel(table, answer.other),
    ' ',
    { strong: answerWord(answer.share) },
    ...(players ? [' · ', players] : []),
  );
}

/** A thing or a question with its answers: a page of them, or those that hold some words. */
export function entryView(
  shown: ShownTable,
  entry: TableEntry,
  wanted: number | { words: string } = 0,
): View {
  const { name, table } = shown;
  const { isQuestion } = entry;
  const ref = tableEntryRef(table, entry);
  const isSearch = typeof wanted !== 'number';
  const answers = isSearch
    ? answersWith(table, entry, searchTable(table, wanted.words, tableEntries(table, !isQuestion)))
    : answersOf(table, entry);
  const page = pageOf(answers, ANSWERS_PER_PAGE, isSearch ? 0 : wanted);
  const menu: Menu = {
    action: { route: [ROUTES.answer, name, ref, String(page.number)] },
    placeholder: t('trees.choose-answer'),
    options: page.items.map(({ other, share }) => ({
      value: tableEntryRef(table, other),
      label: tableEntryLabel(table, other),
      description: answerWord(share),
    })),
  };
  const turns = isSearch
    ? [button(t('common.back'), ROUTES.open, name, ref)]
    : pageButtons(page, (number) => ({ route: [ROUTES.open, name, ref, String(number)] }));
  return {
    lines: [
      heading(name, isSearch ? undefined : page),
      big(tableEntryLabel(table, entry)),
      ...(isSearch ? [foundLine(wanted.words, answers.length, page.items.length)] : []),
      ...page.items.map((answer) => answerLine(shown, answer)),
      ...(isQuestion ? [small(t('trees.retire-hint'))] : []),
    ],
    controls: [
      menu,
      [
        ...turns,
        button(t(isQuestion ? 'trees.find-thing' : 'trees.find-question'), ROUTES.search, name, ref),
      ],
      [
        button(t('trees.reword'), ROUTES.reword, name, ref),
        ...(isQuestion ? [] : [button(t('trees.add'), ROUTES.add, name, ref)]),
        { ...button(t(isQuestion ? 'trees.retire' : 'trees.remove'), ROUTES.remove, name, ref), tone: 'bad' },
      ],
      listButtons(shown),
    ],
  };
}

/** One answer, with a button for each thing that it could be. `page` is where to return among the entry's answers. */
export function answerView(shown: ShownTable, entry: TableEntry, other: TableEntry, page: string): View {
  const { name, table } = shown;
  const [answer] = answersWith(table, entry, [other]);
  const [thing, question] = entry.isQuestion ? [other, entry] : [entry, other];
  const place = [name, tableEntryRef(table, entry), page];
  const choices = CHOICES.map(({ cell, label }) => ({
    ...button(label, ROUTES.correct, ...place, tableEntryRef(table, other), String(cell)),
    disabled: answer?.share === cell / 100,
  }));
  return {
    lines: [
      heading(name),
      big(tableEntryLabel(table, thing)),
      line({ strong: tableEntryLabel(table, question) }),
      line(t('trees.table-says', { answer: answerWord(answer?.share) })),
      line((answer && playersSay(answer)) ?? t('trees.no-votes')),
    ],
    controls: [choices.slice(0, 2), choices.slice(2), [button(t('common.back'), ROUTES.open, ...place)]],
  };
}
