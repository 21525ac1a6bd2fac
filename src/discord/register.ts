import { ApplicationIntegrationType, InteractionContextType, type REST, Routes } from 'discord.js';
import type { Command } from './command.js';

const COMPARED_FIELDS = [
  'name',
  'description',
  'type',
  'options',
  'default_member_permissions',
  'contexts',
  'integration_types',
  'required',
  'autocomplete',
  'choices',
  'value',
  'min_value',
  'max_value',
  'max_length',
];

/** Discord adds fields of its own, and leaves out empty ones. */
function essence(commands: { name: string }[]): string {
  const sorted = commands.toSorted((one, other) => one.name.localeCompare(other.name));
  return JSON.stringify(JSON.parse(JSON.stringify(sorted, COMPARED_FIELDS)), (_key, value) =>
    value === false || value === null || value?.length === 0 ? undefined : value,
  );
}

/** True when Discord's commands had to be replaced. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: Command[],
): Promise<boolean> {
  const body = commands.map(({ data }) => {
    const { contexts = [InteractionContextType.Guild, InteractionContextType.BotDM], ...command } =
      data.toJSON();
    return { ...command, contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
  });
  const route = Routes.applicationCommands(applicationId);
  if (essence((await rest.get(route)) as { name: string }[]) === essence(body)) return false;
  await rest.put(route, { body });
  return true;
}
