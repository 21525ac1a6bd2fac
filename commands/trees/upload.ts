import { download } from '../../src/discord/download.js';
import { readTree } from '../../src/games/twenty/dat-read.js';
import { sizeInWords } from '../../src/games/twenty/phrasing.js';
import type { Tree } from '../../src/games/twenty/tree.js';
import { line, note, small, type View } from '../../src/games/view.js';
import { UserError } from '../../src/i18n/user-error.js';
import { create, offerReplacement, replace } from '../../src/trees/manage-trees.js';
import { treeName } from '../../src/trees/tree-name.js';
import type { InteractionContext } from './subcommand.js';
import { type Subcommand, subcommand, treeNamed } from './subcommand.js';

const REPLACE = 'replace';
const KEEP = 'keep';

export function savedView(
  verb: string,
  name: string,
  tree: Tree,
  advice: string = 'Play it with /twenty pick.',
): View {
  return { lines: [line(`✅ ${verb} `, { strong: name }, `: ${sizeInWords(tree)}.`), small(advice)] };
}

function readUpload(bytes: Buffer): Tree {
  try {
    return readTree(bytes);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${error.message} Nothing was imported.`) : error;
  }
}

async function confirm(context: InteractionContext, [token = '', name = '']: string[]): Promise<void> {
  const tree = await replace(context.services.trees, treeNamed(context, name), token, context.player.id);
  if (!tree) throw new UserError('That upload is no longer waiting. See /trees history, or upload it again.');
  await context.responder.show(
    savedView('Replaced', name, tree, 'The old one can be had back with /trees undo.'),
  );
}

export const upload = {
  data: subcommand('upload', 'Add a tree from a .dat or .txt file')
    .addAttachmentOption((option) => option.setName('file').setDescription('The tree file').setRequired(true))
    .addStringOption((option) => option.setName('name').setDescription("The tree's name, if not the file's")),
  async execute(context) {
    const { interaction, responder, player, services } = context;
    const file = interaction.options.getAttachment('file', true);
    // Discord strips other scripts from a file's name, and keeps the original as its title.
    const name = treeName(interaction.options.getString('name') ?? file.title ?? file.name);
    const tree = readUpload(await download(file));
    const taken = await create(services.trees, treeNamed(context, name), tree, player.id);
    if (!taken) return responder.replyPrivately(savedView('Added', name, tree));

    const token = await offerReplacement(services.trees, treeNamed(context, taken), tree, player.id);
    await responder.replyPrivately({
      lines: [
        line('There is already a tree called ', { strong: taken }, '.'),
        line(`Replace it with your file, which has ${sizeInWords(tree)}? The old one can be had back.`),
      ],
      controls: [
        [
          { action: { route: [REPLACE, token, taken] }, label: 'Replace', tone: 'bad' },
          { action: { route: [KEEP] }, label: 'Cancel' },
        ],
      ],
    });
  },
  routes: {
    [REPLACE]: confirm,
    [KEEP]: ({ responder }) =>
      responder.show(note('Nothing was changed. To keep both, upload again with another name.')),
  },
} satisfies Subcommand;
