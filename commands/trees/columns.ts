import { LIMITS } from '../../src/config/discord-limits.js';
import type { InteractionContext, Route } from '../../src/discord/command.js';
import { type Button, type Line, line, small, type View } from '../../src/games/view.js';
import { type Message, type Text, t } from '../../src/i18n/message.js';
import { clip, printable } from '../../src/i18n/text.js';
import { UserError } from '../../src/i18n/user-error.js';
import { COLUMN_READINGS } from '../../src/knowledge/sheet/reading.js';
import { readingLines, readingName } from '../../src/knowledge/sheet/report.js';
import { asked } from '../../src/knowledge/wording/phrasing.js';
import { changeColumn, columnsOfTree, type TableColumns } from '../../src/trees/moderation/change-columns.js';
import type { TableReport } from '../../src/trees/moderation/read-upload.js';
import type { TreeRepository } from '../../src/trees/store/repository.js';
import { treeNamed, viewRoute } from './subcommand.js';

const [COLUMNS, COLUMN, READ_AS] = ['columns', 'column', 'read-as'];
/** With these, the longest report still fits a message. */
const MAX_LINES_OF_A_KIND = 3;
const MAX_LIST_LENGTH = 160;

/** As many as fit a few lines of a phone, and how many more there are. */
function briefList(texts: string[]): Text {
  const shown: string[] = [];
  for (const text of texts) if (shown.join(', ').length < MAX_LIST_LENGTH - 40) shown.push(clip(text, 40));
  const list = shown.join(', ');
  return texts.length > shown.length
    ? t('trees.and-more', { list, count: texts.length - shown.length })
    : list;
}

export function oddCellLines({ oddCells: { count, listed } }: TableReport): Line[] {
  if (count === 0) return [];
  const unlisted = count - MAX_LINES_OF_A_KIND;
  return [
    line(t('table.oddCells', { count })),
    ...listed.slice(0, MAX_LINES_OF_A_KIND).map((cell) => small(cell)),
    ...(unlisted > 0 ? [small(t('table.moreProblems', { count: unlisted }))] : []),
  ];
}

function lookalikeLines({ lookalikes }: TableReport): Line[] {
  const unlisted = lookalikes.length - MAX_LINES_OF_A_KIND;
  return [
    ...(lookalikes.length > 0 ? [line(t('trees.lookalikes'))] : []),
    ...lookalikes.slice(0, MAX_LINES_OF_A_KIND).map((group) => line('• ', briefList(group))),
    ...(unlisted > 0 ? [small(t('trees.more-groups', { count: unlisted }))] : []),
  ];
}

/** How each column was read, and what a moderator may want to mend. */
export function tableReportLines(report: TableReport, language: string): Line[] {
  const { sheetName, columns } = report;
  return [
    ...(sheetName ? [small(t('table.sheetRead', { name: clip(printable(sheetName), 40) }))] : []),
    ...readingLines(columns, briefList).flatMap(({ line: read, example }) =>
      example ? [line(read), small(asked(clip(example, 100), language))] : line(read),
    ),
    ...oddCellLines(report),
    ...lookalikeLines(report),
  ];
}

export function columnsButton(name: string, page = 0, label: Message = t('trees.columns')): Button {
  return { action: { route: [COLUMNS, String(page), name] }, label };
}

function columnsView(name: string, table: TableColumns, page: number, above: Line[] = []): View {
  const pages = Math.ceil(table.columns.length / LIMITS.options);
  const options = table.columns.map(({ label, reading }, at) => ({
    value: String(at),
    label: clip(label, LIMITS.optionText),
    description: readingName(reading),
  }));
  const first = (page % pages) * LIMITS.options;
  return {
    lines: [...above, line(t('trees.columns-title', { name })), ...tableReportLines(table, table.language)],
    controls: [
      {
        action: { route: [COLUMN, table.stamp, name] },
        placeholder: t('trees.choose-column'),
        options: options.slice(first, first + LIMITS.options),
      },
      ...(pages > 1 ? [[columnsButton(name, (page + 1) % pages, t('trees.more-columns'))]] : []),
    ],
  };
}

function pageOf(column: string | undefined): number {
  return Math.floor(Number(column) / LIMITS.options);
}

/** What follows a press of Columns: a menu of the columns, and then one of the ways to read the chosen one. */
export function columnRoutes(trees: TreeRepository): Route[] {
  async function list(context: InteractionContext, [page, name = '']: string[]): Promise<View> {
    return columnsView(name, await columnsOfTree(trees, treeNamed(context, name)), Number(page));
  }

  async function choose(
    context: InteractionContext,
    [stamp = '', name = '']: string[],
    [at = '']: string[],
  ): Promise<View> {
    const { columns, language } = await columnsOfTree(trees, treeNamed(context, name), stamp);
    const { label = '', reading = 'notes', example } = columns[Number(at)] ?? {};
    const options = COLUMN_READINGS.filter((other) => other !== reading).map((other) => ({
      value: other,
      label: readingName(other),
      description: t(`trees.about-${other}`),
    }));
    return {
      lines: [
        line(t('trees.column-now', { column: clip(label, 100), reading: readingName(reading) })),
        ...(example ? [small(asked(example, language))] : []),
      ],
      controls: [
        { action: { route: [READ_AS, stamp, at, name] }, placeholder: t('trees.choose-reading'), options },
        [columnsButton(name, pageOf(at), t('common.back'))],
      ],
    };
  }

  async function change(
    context: InteractionContext,
    [stamp = '', at, name = '']: string[],
    [value]: string[],
  ): Promise<View> {
    const ref = treeNamed(context, name);
    const reading = COLUMN_READINGS.find((one) => one === value) ?? 'notes';
    await changeColumn(trees, ref, { stamp, column: Number(at), reading }, context.player).catch(
      (error: unknown) => {
        throw error instanceof UserError
          ? new UserError(t('trees.column-unchanged', { cause: error.reason }))
          : error;
      },
    );
    const table = await columnsOfTree(trees, ref);
    const column = clip(table.columns[Number(at)]?.label ?? '', 100);
    const done = line('✅ ', t('trees.column-now', { column, reading: readingName(reading) }));
    return columnsView(name, table, pageOf(at), [done]);
  }

  return [viewRoute(COLUMNS, list), viewRoute(COLUMN, choose), viewRoute(READ_AS, change)];
}
