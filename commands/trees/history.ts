import type { TreeRef } from '../../src/trees/repository.js';
import { timeline } from '../../src/trees/timeline.js';
import { HISTORY_PAGE, historyView } from './history-view.js';
import type { CommandContext, InteractionContext, Suggest } from './subcommand.js';
import { type Subcommand, treeNamed, treeSubcommand } from './subcommand.js';

export function chosenTreeEver({
  interaction,
  player,
  services: { trees },
}: CommandContext): Promise<TreeRef> {
  return trees.find(
    player.server,
    interaction.options.getString('tree', true),
    trees.namesEver(player.server),
  );
}

export const suggestTreesEver: Suggest = async (interaction, { player: { server } }, { trees }) => {
  const typed = interaction.options.getFocused().trim().toLowerCase();
  const names = await trees.namesEver(server);
  return names.filter((name) => name.toLowerCase().includes(typed)).map((name) => ({ name, value: name }));
};

export async function showHistory(
  context: InteractionContext,
  ref: TreeRef,
  filter: string,
  page: number,
): Promise<void> {
  await context.responder.show(
    historyView(ref.name, await timeline(context.services.trees, ref), filter, page),
  );
}

export const history = {
  data: treeSubcommand('history', 'See who taught or changed what, and when'),
  execute: async (context) => showHistory(context, await chosenTreeEver(context), 'all', 0),
  suggest: suggestTreesEver,
  routes: {
    [HISTORY_PAGE]: (context, [filter = '', page, name]) =>
      showHistory(context, treeNamed(context, name), filter, Number(page)),
  },
} satisfies Subcommand;
