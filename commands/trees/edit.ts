import { MAX_TEXT } from '../../src/games/twenty/limits.js';
import { asked, entryText } from '../../src/games/twenty/phrasing.js';
import type { Tree } from '../../src/games/twenty/tree.js';
import { type Button, big, line, small, type View } from '../../src/games/view.js';
import { counted } from '../../src/i18n/text.js';
import { removeEntry, reword } from '../../src/trees/edit-entries.js';
import { entryRef, findEntry } from '../../src/trees/entry-ref.js';
import { chosenEntry, entryOption, suggestTreeOrEntry, wayTo } from './entry-option.js';
import type { InteractionContext } from './subcommand.js';
import { chosenTree, type Subcommand, treeNamed, treeSubcommand } from './subcommand.js';
import { undoButton } from './undo-change.js';

const [VISIT, REWORD, SAVE, REMOVE] = ['visit', 'reword', 'reworded', 'remove'];

function entryView(name: string, tree: Tree, node: number, remark: string = ''): View {
  const button = (route: string, at: number, label: string): Button => ({
    action: { route: [route, entryRef(tree, at), name] },
    label,
  });
  const parent = tree.parent(node);
  const isQuestion = tree.isQuestion(node);
  const travel = isQuestion
    ? [button(VISIT, tree.yes(node), 'If yes'), button(VISIT, tree.no(node), 'If no')]
    : [];
  const changes = [button(REWORD, node, 'Reword')];
  const lines = [
    line({ strong: `✏️ ${name}` }, remark),
    big(isQuestion ? asked(tree.text(node)) : tree.text(node)),
  ];
  if (parent !== undefined) {
    travel.push(button(VISIT, parent, 'Up'));
    changes.push({ ...button(REMOVE, node, 'Remove'), tone: 'bad' });
    const beneath = isQuestion ? `, the ${counted(tree.answersUnder(node), 'answer')} beneath it` : '';
    lines.splice(1, 0, small(wayTo(tree, node) ?? ''));
    lines.push(
      small(`Remove takes out this${beneath} and the question above. The other branch takes their place.`),
    );
  }
  return { lines, controls: [changes, travel] };
}

async function locate(context: InteractionContext, [entry = '', name]: string[]): Promise<[Tree, number]> {
  const tree = await context.services.trees.require(treeNamed(context, name));
  return [tree, findEntry(tree, entry)];
}

async function visit(context: InteractionContext, args: string[]): Promise<void> {
  await context.responder.show(entryView(args[1] ?? '', ...(await locate(context, args))));
}

async function askForWording(context: InteractionContext, args: string[]): Promise<void> {
  const [tree, node] = await locate(context, args);
  const field = {
    label: tree.isQuestion(node) ? 'Question' : 'Answer',
    value: tree.text(node),
    maxLength: MAX_TEXT,
  };
  await context.responder.openForm({ action: { route: [SAVE, ...args] }, title: 'Reword', fields: [field] });
}

async function saveWording(
  context: InteractionContext,
  [entry = '', name = '']: string[],
  [typed = '']: string[],
): Promise<void> {
  const text = entryText(typed, 'new wording');
  const [tree, node] = await reword(
    context.services.trees,
    treeNamed(context, name),
    entry,
    text,
    context.player.id,
  );
  await context.responder.show(entryView(name, tree, node, ' · saved'));
}

async function remove(context: InteractionContext, [entry = '', name = '']: string[]): Promise<void> {
  const event = await removeEntry(context.services.trees, treeNamed(context, name), entry, context.player.id);
  await context.responder.show({
    lines: [line('✅ Removed from ', { strong: name }, '.')],
    controls: [[undoButton(name, event)]],
  });
}

export const edit = {
  data: treeSubcommand('edit', 'Reword or remove a question or an answer').addStringOption(
    entryOption('entry', 'The question or answer to change. Type to search'),
  ),
  async execute(context) {
    const ref = await chosenTree(context);
    const tree = await context.services.trees.require(ref);
    await context.responder.replyPrivately(entryView(ref.name, tree, chosenEntry(context, 'entry', tree)));
  },
  suggest: suggestTreeOrEntry,
  routes: { [VISIT]: visit, [REWORD]: askForWording, [SAVE]: saveWording, [REMOVE]: remove },
} satisfies Subcommand;
