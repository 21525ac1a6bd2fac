import { SlashCommandStringOption } from 'discord.js';
import { label } from '../../src/discord/draw.js';
import { LIMITS } from '../../src/discord/limits.js';
import { asked } from '../../src/games/twenty/phrasing.js';
import type { Tree } from '../../src/games/twenty/tree.js';
import { entryRef, findEntry, searchEntries } from '../../src/trees/entry-ref.js';
import { suggestTrees } from '../tree-option.js';
import type { Choice, CommandContext, Suggest } from './subcommand.js';

export function entryOption(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName(name).setDescription(description).setAutocomplete(true);
}

/** The top of the tree when the option is left out. */
export function chosenEntry({ interaction }: CommandContext, option: string, tree: Tree): number {
  const typed = interaction.options.getString(option);
  return typed ? findEntry(tree, typed) : 0;
}

/** How a node is reached, such as `Does it hop? Yes`. It tells namesakes apart. */
export function wayTo(tree: Tree, node: number): string | undefined {
  const parent = tree.parent(node);
  return parent === undefined
    ? undefined
    : `${asked(tree.text(parent))} ${node === tree.yes(parent) ? 'Yes' : 'No'}`;
}

function choiceOf(tree: Tree, node: number): Choice {
  const way = tree.isQuestion(node) ? undefined : wayTo(tree, node);
  const text = tree.isQuestion(node) ? asked(tree.text(node)) : tree.text(node);
  return { name: label(way ? `${text} (${way})` : text, 'en'), value: entryRef(tree, node) };
}

export const suggestTreeOrEntry: Suggest = async (interaction, origin, services) => {
  const focused = interaction.options.getFocused(true);
  if (focused.name === 'tree') return suggestTrees(services.trees)(interaction, origin);
  const { trees } = services;
  const tree = await trees.require(
    await trees.find(origin.player.server, interaction.options.getString('tree') ?? ''),
  );
  return searchEntries(tree, focused.value, LIMITS.options).map((node) => choiceOf(tree, node));
};
