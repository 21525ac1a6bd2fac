import {
  type AutocompleteInteraction,
  ComponentType,
  type Interaction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  type REST,
} from 'discord.js';
import { LIMITS } from '../config/discord-limits.js';
import type { Log } from '../config/log.js';
import { withTimeout } from '../config/timeout.js';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { ServerSettingsStore } from '../storage/server-settings.js';
import type { Arrivals } from './arrivals.js';
import type { Choice, Command, InteractionContext, Route, RouteHandler } from './command.js';
import { routeOf } from './custom-id.js';
import { explain } from './failure.js';
import { type Origin, originOf } from './origin.js';
import { DEFER_AFTER_MS, Responder } from './responder.js';

export interface RouterDependencies {
  webhookRest: REST;
  commands: Command[];
  /** The routes that belong to no command. */
  routes: Route[];
  commandIds: ReadonlyMap<string, string>;
  settings: ServerSettingsStore;
  arrivals: Arrivals;
  log: Log;
  /** Hears of every interaction before it is handled. */
  onActivity(origin: Origin): void;
}

/** What was chosen in a menu, or written in each field of a form. */
function valuesOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): string[] {
  if (!interaction.isModalSubmit()) return interaction.isAnySelectMenu() ? interaction.values : [];
  return interaction.fields.fields.map((field) =>
    field.type === ComponentType.TextInput ? field.value : '',
  );
}

function byUniqueName<Value>(entries: [string, Value][]): Map<string, Value> {
  const named = new Map<string, Value>();
  for (const [name, value] of entries) {
    if (named.has(name)) throw new Error(`Two handlers are called "${name}"`);
    named.set(name, value);
  }
  return named;
}

/** Sends every interaction to its handler, and sees that it is answered. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #routes: Map<string, RouteHandler>;

  constructor(private readonly dependencies: RouterDependencies) {
    const { commands, routes } = dependencies;
    this.#commands = byUniqueName(commands.map((command) => [command.data.name, command]));
    this.#routes = byUniqueName([...routes, ...commands.flatMap((command) => command.routes ?? [])]);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    const { webhookRest, log, commandIds, settings, arrivals, onActivity } = this.dependencies;
    const age = arrivals.ageOf(interaction.id);
    const expectsPublic =
      interaction.isChatInputCommand() &&
      this.#commands.get(interaction.commandName)?.isPublic?.(interaction) === true;
    const responder = new Responder(interaction, { webhookRest, log, commandIds, expectsPublic, age });
    if (age > DEFER_AFTER_MS && !(await this.#isStillOpen(interaction, responder))) return;
    try {
      const origin = await originOf(interaction, settings);
      responder.sharedLanguage = origin.player.language;
      onActivity(origin);
      await this.#dispatch({ client: interaction.client, interaction, responder, ...origin });
    } catch (error) {
      await responder.replyPrivately(explain(error, log));
    }
  }

  /**
   * Someone who was told "This interaction failed" will try again, so that one must not be played.
   * Discord is asked, because an interaction also seems old when the host's clock is wrong.
   */
  async #isStillOpen({ id }: Interaction, responder: Responder): Promise<boolean> {
    const { arrivals } = this.dependencies;
    const isPastDeadline = arrivals.ageOf(id) > 2 * DEFER_AFTER_MS;
    const asked = performance.now();
    if (!(await responder.defer())) return false;
    if (isPastDeadline) arrivals.correctClock(id, performance.now() - asked);
    return true;
  }

  #dispatch(context: InteractionContext): Promise<void> {
    const { interaction } = context;
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      if (command) return command.execute({ ...context, interaction });
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [name = '', ...args] = routeOf(interaction.customId);
      const handle = this.#routes.get(name);
      if (handle) return handle(context, args, valuesOf(interaction));
    }
    throw new UserError(t('error.out-of-date'));
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { settings, log } = this.dependencies;
    const command = this.#commands.get(interaction.commandName);
    const find = async (): Promise<Choice[]> =>
      command?.suggest?.(interaction, await originOf(interaction, settings)) ?? [];
    // Suggestions cannot be deferred, and there is nowhere to show an error.
    const choices = await withTimeout(find(), DEFER_AFTER_MS).catch((error: unknown) => {
      if (!(error instanceof UserError)) log.warn({ error }, 'Could not make suggestions');
      return [];
    });
    await interaction.respond(choices.slice(0, LIMITS.options));
  }
}
