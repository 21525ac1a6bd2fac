import { SlashCommandStringOption } from 'discord.js';
import { LIMITS } from '../../src/config/discord-limits.js';
import { type CommandContext, described, type Suggest } from '../../src/discord/command.js';
import { label } from '../../src/discord/draw.js';
import type { Message } from '../../src/i18n/message.js';
import type { Tree } from '../../src/knowledge/dat/tree.js';
import { searchTable, tableEntryLabel, tableEntryRef } from '../../src/trees/moderation/edit-table.js';
import { entryTasks } from '../../src/trees/moderation/entry-ref.js';
import { type TreeRepository, treeOf } from '../../src/trees/store/repository.js';
import { suggestTrees } from '../tree-option.js';

export function entryOption(name: string, description: Message): SlashCommandStringOption {
  return described(new SlashCommandStringOption(), name, description).setAutocomplete(true);
}

/** The top of the tree when the option is left out. */
export async function chosenEntry(
  { interaction, player }: CommandContext,
  option: string,
  tree: Tree,
): Promise<number> {
  const typed = interaction.options.getString(option);
  return typed ? entryTasks.findEntry(player.server, tree, typed) : 0;
}

/** With `as-tree`, a table's entries are those of the tree that is written from it. */
export function suggestTreeOrEntry(trees: TreeRepository, tables: 'as-tree' | 'as-table'): Suggest {
  return async (interaction, origin) => {
    const { player, ownLanguage } = origin;
    const { name, value } = interaction.options.getFocused(true);
    if (name === 'tree') return suggestTrees(trees)(interaction, origin);
    const opened = await trees.require(await trees.find(player, interaction.options.getString('tree') ?? ''));
    if (opened.kind === 'table' && tables === 'as-table') {
      return searchTable(opened, value)
        .slice(0, LIMITS.options)
        .map((entry) => ({
          name: label(tableEntryLabel(opened, entry), ownLanguage),
          value: tableEntryRef(opened, entry),
        }));
    }
    const tree = await treeOf(player.server, opened);
    const found = await entryTasks.suggestEntries(player.server, tree, value, LIMITS.options, ownLanguage);
    return found.map(({ label: words, ref }) => ({ name: label(words, ownLanguage), value: ref }));
  };
}
