import { MAX_TEXT } from '../../src/games/twenty/limits.js';
import { entryText } from '../../src/games/twenty/phrasing.js';
import { Tree } from '../../src/games/twenty/tree.js';
import type { Form } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import { create } from '../../src/trees/manage-trees.js';
import { treeName } from '../../src/trees/tree-name.js';
import type { InteractionContext } from './subcommand.js';
import { type Subcommand, subcommand, treeNamed } from './subcommand.js';
import { savedView } from './upload.js';

const SUBMIT = 'new-tree';

const FORM: Form = {
  action: { route: [SUBMIT] },
  title: 'New tree',
  fields: [
    { label: 'Name', description: 'Such as: food', maxLength: 40 },
    { label: 'What is in it?', description: 'Such as: things to eat', maxLength: MAX_TEXT, optional: true },
    { label: 'First question', description: 'Such as: Is it sweet', maxLength: MAX_TEXT },
    { label: 'An answer for yes', description: 'Such as: an apple', maxLength: MAX_TEXT },
    { label: 'An answer for no', description: 'Such as: a pizza', maxLength: MAX_TEXT },
  ],
};

async function submit(context: InteractionContext, _args: string[], values: string[]): Promise<void> {
  const [typedName = '', comment = '', question = '', yes = '', no = ''] = values;
  const name = treeName(typedName);
  const tree = new Tree(comment.trim() && entryText(comment, 'description'), [
    { text: entryText(question, 'question'), isQuestion: true },
    { text: entryText(yes, 'answer for yes'), isQuestion: false },
    { text: entryText(no, 'answer for no'), isQuestion: false },
  ]);
  const taken = await create(context.services.trees, treeNamed(context, name), tree, context.player.id);
  if (taken)
    throw new UserError(`There is already a tree called ${taken}. Use /trees new with another name.`);
  await context.responder.replyPrivately(
    savedView('Added', name, tree, 'It grows as people play it with /twenty pick.'),
  );
}

export const newTree = {
  data: subcommand('new', 'Start a tree from one question and two answers'),
  execute: ({ responder }) => responder.openForm(FORM),
  routes: { [SUBMIT]: submit },
} satisfies Subcommand;
