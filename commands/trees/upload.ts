import { LIMITS } from '../../src/config/discord-limits.js';
import { type CommandContext, described, type InteractionContext } from '../../src/discord/command.js';
import { download } from '../../src/discord/download.js';
import { type Button, type Line, line, note, small, type View } from '../../src/games/view.js';
import { t } from '../../src/i18n/message.js';
import { clip } from '../../src/i18n/text.js';
import { UserError } from '../../src/i18n/user-error.js';
import type { Tree } from '../../src/knowledge/dat/tree.js';
import type { Layout } from '../../src/knowledge/sheet/layouts.js';
import { isTableFile } from '../../src/knowledge/sheet/table-file.js';
import { asked, named } from '../../src/knowledge/wording/phrasing.js';
import { createTree, type SavedTree, swapTree } from '../../src/trees/moderation/manage-trees.js';
import {
  MAX_SCREENED,
  type Upload,
  type UploadReport,
  uploadTasks,
} from '../../src/trees/moderation/read-upload.js';
import {
  type Corrections,
  countOf,
  heldUpload,
  holdUpload,
  offerReplacement,
  replaceTree,
} from '../../src/trees/moderation/replace-tree.js';
import type { TreeRef, TreeRepository } from '../../src/trees/store/repository.js';
import { treeName } from '../../src/trees/store/tree-name.js';
import { columnRoutes, columnsButton, oddCellLines, tableReportLines } from './columns.js';
import { describe } from './history.js';
import { type Subcommand, subcommand, treeNamed, viewRoute } from './subcommand.js';
import { MAX_LISTED, shortList, sizeOf } from './words.js';

const [REPLACE, KEEP, SWAP, LAYOUT] = ['replace', 'keep', 'swap', 'layout'];
const MAX_STEPS = 5;

/** The last steps of a short way to an answer. Nobody can tell from a file which branch was meant for yes. */
function pathLines(tree: Tree, language: string): Line[] {
  const steps: Line[] = [];
  let node = 0;
  while (tree.isQuestion(node)) {
    const side = tree.answersUnder(tree.yes(node)) <= tree.answersUnder(tree.no(node)) ? 'yes' : 'no';
    steps.push(line(asked(tree.text(node), language), ' ', { strong: t(`common.${side}`) }));
    node = tree[side](node);
  }
  const skipped = steps.length > MAX_STEPS ? [line('…')] : [];
  const answer = line('→ ', { strong: named(tree.text(node), language) });
  return [small(t('trees.path-title')), ...skipped, ...steps.slice(-MAX_STEPS), answer];
}

function reportLines({ flagged, isPartlyScreened, table }: UploadReport, language: string): Line[] {
  const lines = [
    flagged.length > 0 && line(t('trees.flagged', { count: flagged.length, list: shortList(flagged) })),
    isPartlyScreened && small(t('trees.partly-screened', { count: MAX_SCREENED })),
    ...(table ? tableReportLines(table, language) : []),
  ];
  return lines.filter((one) => one !== false);
}

function savedView(
  verb: 'added' | 'replaced' | 'swapped',
  name: string,
  { id, tree, language, hasTable }: SavedTree,
  report: Line[] = [],
): View {
  const heading = line(t(`trees.${verb}`, { name, size: sizeOf(tree.answersUnder(0)) }));
  const advice = small(
    verb === 'replaced'
      ? t('trees.old-kept', { undo: { command: 'trees undo' } })
      : t('trees.play-it', { play: { command: 'twenty pick' } }),
  );
  if (hasTable) return { lines: [heading, ...report, advice], controls: [[columnsButton(name)]] };
  if (tree.size === 1) return { lines: [heading, ...report, advice] };
  const lines = [heading, ...report, ...pathLines(tree, language)];
  const swap: Button = { action: { route: [SWAP, String(id), name] }, label: t('trees.swap') };
  return { lines: [...lines, small(t('trees.swap-hint')), advice], controls: [[swap]] };
}

function correctionLines({ edits, comment, ownCells }: Corrections, language: string): Line[] {
  const shown = edits
    .slice(0, MAX_LISTED)
    .map(({ summary }) => small('• ', describe(summary, t('trees.the-file'), language)));
  return [
    ...(comment === undefined ? [] : [small('• ? ', comment)]),
    ...shown,
    ...(edits.length > MAX_LISTED ? [small('…')] : []),
    ...(ownCells ? [small('• ', t('trees.own-cells', { list: shortList(ownCells.names) }))] : []),
  ];
}

function replaceQuestion(name: string, token: string, lines: Line[]): View {
  return {
    lines,
    controls: [
      [
        { action: { route: [REPLACE, token, name] }, label: t('trees.replace'), tone: 'bad' },
        { action: { route: [KEEP] }, label: t('common.cancel') },
      ],
    ],
  };
}

function layoutQuestion(name: string, token: string, layouts: Layout[]): View {
  const options = layouts.map(({ label, examples }, at) => ({
    value: String(at),
    label,
    description: clip(examples.join(', '), LIMITS.optionText) || undefined,
  }));
  return {
    lines: [line(t('trees.where-names', { name }))],
    controls: [{ action: { route: [LAYOUT, token, name] }, placeholder: t('trees.choose-names'), options }],
  };
}

function notImported(error: unknown): never {
  throw error instanceof UserError ? new UserError(t('trees.not-imported', { cause: error.reason })) : error;
}

export function uploadSubcommand(trees: TreeRepository): Subcommand {
  async function execute(context: CommandContext): Promise<View> {
    const { interaction, player } = context;
    const file = interaction.options.getAttachment('file', true);
    // Discord strips other scripts from a file's name, and keeps the original as its title.
    const ref = treeNamed(
      context,
      treeName(interaction.options.getString('name') ?? file.title ?? file.name),
    );
    const bytes = await download(file);
    const read = isTableFile(file.name, bytes) ? uploadTasks.readTableUpload : uploadTasks.readTreeUpload;
    const upload = await read(ref.server, bytes, ref.language).catch(notImported);
    if (!('layouts' in upload)) return save(context, ref, upload);
    const token = await trees.withServerLock(ref.server, () =>
      holdUpload(trees, ref, { table: bytes }, player),
    );
    return layoutQuestion(ref.name, token, upload.layouts);
  }

  async function chooseLayout(
    context: InteractionContext,
    [token = '', name]: string[],
    [choice]: string[],
  ): Promise<View> {
    const ref = treeNamed(context, name);
    const { table = Buffer.alloc(0) } = await heldUpload(trees, ref, token, context.player);
    const upload = await uploadTasks
      .readTableUpload(ref.server, table, ref.language, Number(choice))
      .catch(notImported);
    return 'layouts' in upload ? layoutQuestion(ref.name, token, upload.layouts) : save(context, ref, upload);
  }

  async function save(context: InteractionContext, ref: TreeRef, upload: Upload): Promise<View> {
    const { player } = context;
    const { tree, language, report } = upload;
    const saved = await createTree(trees, ref, upload, player);
    if (!('taken' in saved)) return savedView('added', ref.name, saved, reportLines(report, language));
    const name = saved.taken;
    const { token, corrections } = await offerReplacement(trees, treeNamed(context, name), upload, player);
    if (corrections && countOf(corrections) === 0) return note(t('trees.no-corrections', { name }));
    const question = corrections
      ? [
          line(t('trees.corrections-question', { name, count: countOf(corrections) })),
          ...correctionLines(corrections, language),
          ...(report.table ? oddCellLines(report.table) : []),
        ]
      : [
          line(t('trees.name-taken', { name })),
          line(t('trees.replace-question', { size: sizeOf(tree.answersUnder(0)) })),
          ...reportLines(report, language),
        ];
    return replaceQuestion(name, token, question);
  }

  async function replace(context: InteractionContext, [token = '', name = '']: string[]): Promise<View> {
    const saved = await replaceTree(trees, treeNamed(context, name), token, context.player);
    if (!('corrections' in saved)) return savedView('replaced', name, saved);
    return note(
      t('trees.corrected', { name, count: countOf(saved.corrections), undo: { command: 'trees undo' } }),
    );
  }

  async function swap(context: InteractionContext, [after, name = '']: string[]): Promise<View> {
    return savedView(
      'swapped',
      name,
      await swapTree(trees, treeNamed(context, name), Number(after), context.player),
    );
  }

  return {
    data: subcommand('upload', t('trees.upload-description'))
      .addAttachmentOption((option) => described(option, 'file', t('trees.file-option')).setRequired(true))
      .addStringOption((option) => described(option, 'name', t('trees.name-option'))),
    execute,
    routes: [
      viewRoute(REPLACE, replace),
      viewRoute(SWAP, swap),
      viewRoute(LAYOUT, chooseLayout),
      ...columnRoutes(trees),
      viewRoute(KEEP, async () => note(t('trees.not-replaced'))),
    ],
  };
}
