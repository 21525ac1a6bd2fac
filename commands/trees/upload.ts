import type { Call } from '../../src/discord/command.js';
import { download } from '../../src/discord/download.js';
import { Refusal } from '../../src/game/refusal.js';
import { line, note, small, type View } from '../../src/game/view.js';
import { create, offerReplacement, replace } from '../../src/library/stocking.js';
import { treeName } from '../../src/library/tree-name.js';
import { readTree } from '../../src/twenty/dat-read.js';
import { sizeInWords } from '../../src/twenty/phrasing.js';
import type { Tree } from '../../src/twenty/tree.js';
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
    throw error instanceof Refusal ? new Refusal(`${error.message} Nothing was imported.`) : error;
  }
}

async function confirm(call: Call, [token = '', name = '']: string[]): Promise<void> {
  const tree = await replace(call.services.library, treeNamed(call, name), token, call.player.id);
  if (!tree) throw new Refusal('That upload is no longer waiting. See /trees history, or upload it again.');
  await call.reply.show(savedView('Replaced', name, tree, 'The old one can be had back with /trees undo.'));
}

export const upload = {
  data: subcommand('upload', 'Add a tree from a .dat or .txt file')
    .addAttachmentOption((option) => option.setName('file').setDescription('The tree file').setRequired(true))
    .addStringOption((option) => option.setName('name').setDescription("The tree's name, if not the file's")),
  async execute(call) {
    const { interaction, reply, player, services } = call;
    const file = interaction.options.getAttachment('file', true);
    // Discord strips other scripts from a file's name, and keeps the original as its title.
    const name = treeName(interaction.options.getString('name') ?? file.title ?? file.name);
    const tree = readUpload(await download(file));
    const taken = await create(services.library, treeNamed(call, name), tree, player.id);
    if (!taken) return reply.whisper(savedView('Added', name, tree));

    const token = await offerReplacement(services.library, treeNamed(call, taken), tree, player.id);
    await reply.whisper({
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
    [KEEP]: ({ reply }) =>
      reply.show(note('Nothing was changed. To keep both, upload again with another name.')),
  },
} satisfies Subcommand;
