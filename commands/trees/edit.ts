import type { Call } from '../../src/discord/command.js';
import { drawForm } from '../../src/discord/draw.js';
import { counted } from '../../src/game/text.js';
import { type Button, big, line, small, type View } from '../../src/game/view.js';
import { entryRef, findEntry } from '../../src/library/entry-ref.js';
import { removeEntry, reword } from '../../src/library/mending.js';
import { MAX_TEXT } from '../../src/twenty/limits.js';
import { asked, entryText } from '../../src/twenty/phrasing.js';
import type { Tree } from '../../src/twenty/tree.js';
import { chosenEntry, entryOption, suggestTreeOrEntry, wayTo } from './entry-option.js';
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

async function locate(call: Call, [entry = '', name]: string[]): Promise<[Tree, number]> {
  const tree = await call.services.library.require(treeNamed(call, name));
  return [tree, findEntry(tree, entry)];
}

async function visit(call: Call, args: string[]): Promise<void> {
  await call.reply.show(entryView(args[1] ?? '', ...(await locate(call, args))));
}

async function askForWording(call: Call, args: string[]): Promise<void> {
  const [tree, node] = await locate(call, args);
  const field = {
    label: tree.isQuestion(node) ? 'Question' : 'Answer',
    value: tree.text(node),
    maxLength: MAX_TEXT,
  };
  await call.reply.openForm(
    drawForm({ action: { route: [SAVE, ...args] }, title: 'Reword', fields: [field] }),
  );
}

async function saveWording(
  call: Call,
  [entry = '', name = '']: string[],
  [typed = '']: string[],
): Promise<void> {
  const text = entryText(typed, 'new wording');
  const [tree, node] = await reword(
    call.services.library,
    treeNamed(call, name),
    entry,
    text,
    call.player.id,
  );
  await call.reply.show(entryView(name, tree, node, ' · saved'));
}

async function remove(call: Call, [entry = '', name = '']: string[]): Promise<void> {
  const event = await removeEntry(call.services.library, treeNamed(call, name), entry, call.player.id);
  await call.reply.show({
    lines: [line('✅ Removed from ', { strong: name }, '.')],
    controls: [[undoButton(name, event)]],
  });
}

export const edit = {
  data: treeSubcommand('edit', 'Reword or remove a question or an answer').addStringOption(
    entryOption('entry', 'The question or answer to change. Type to search'),
  ),
  async execute(call) {
    const ref = await chosenTree(call);
    const tree = await call.services.library.require(ref);
    await call.reply.whisper(entryView(ref.name, tree, chosenEntry(call, 'entry', tree)));
  },
  suggest: suggestTreeOrEntry,
  routes: { [VISIT]: visit, [REWORD]: askForWording, [SAVE]: saveWording, [REMOVE]: remove },
} satisfies Subcommand;
