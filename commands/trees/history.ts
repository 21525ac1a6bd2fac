import type { Call, SlashCall, Suggest } from '../../src/discord/command.js';
import type { TreeRef } from '../../src/library/library.js';
import { timeline } from '../../src/library/timeline.js';
import { HISTORY_PAGE, historyView } from './history-view.js';
import { type Subcommand, treeNamed, treeSubcommand } from './subcommand.js';

export function chosenTreeEver({ interaction, player, services: { library } }: SlashCall): Promise<TreeRef> {
  return library.find(
    player.server,
    interaction.options.getString('tree', true),
    library.namesEver(player.server),
  );
}

export const suggestTreesEver: Suggest = async (interaction, server, { library }) => {
  const typed = interaction.options.getFocused().trim().toLowerCase();
  const names = await library.namesEver(server);
  return names.filter((name) => name.toLowerCase().includes(typed)).map((name) => ({ name, value: name }));
};

export async function showHistory(call: Call, ref: TreeRef, filter: string, page: number): Promise<void> {
  await call.reply.show(historyView(ref.name, await timeline(call.services.library, ref), filter, page));
}

export const history = {
  data: treeSubcommand('history', 'See who taught or changed what, and when'),
  execute: async (call) => showHistory(call, await chosenTreeEver(call), 'all', 0),
  suggest: suggestTreesEver,
  routes: {
    [HISTORY_PAGE]: (call, [filter = '', page, name]) =>
      showHistory(call, treeNamed(call, name), filter, Number(page)),
  },
} satisfies Subcommand;
