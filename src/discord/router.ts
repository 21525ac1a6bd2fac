import {
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type AutocompleteInteraction,
  type Client,
  ComponentType,
  type Interaction,
  InteractionType,
} from 'discord.js';
import type { Log } from '../config/log.js';
import { withTimeout } from '../config/timeout.js';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { ServerSettingsStore } from '../storage/server-settings.js';
import type { Arrivals } from './arrivals.js';
import type { Choice, Command, InteractionContext, Origin, Route, RouteHandler } from './command.js';
import { routeOf } from './custom-id.js';
import { explain } from './failure.js';
import type { Payload } from './interactions.js';
import { LIMITS } from './limits.js';
import { originOf } from './origin.js';
import { DEFER_AFTER_MS, Responder } from './responder.js';

export interface RouterDependencies {
  client: Client;
  commands: Command[];
  /** Besides the commands' own. */
  routes: Route[];
  commandIds: ReadonlyMap<string, string>;
  settings: ServerSettingsStore;
  arrivals: Arrivals;
  readsContent: boolean;
  log: Log;
  /** Hears of every interaction before it is handled. */
  onActivity(origin: Origin): void;
}

function valuesOf({ data }: APIMessageComponentInteraction | APIModalSubmitInteraction): string[] {
  if ('values' in data) return data.values;
  if (!('components' in data)) return [];
  return data.components
    .flatMap((row) => ('component' in row ? [row.component] : 'components' in row ? row.components : []))
    .map((field) => (field.type === ComponentType.TextInput ? field.value : ''));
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

  async handle(payload: Payload, interaction: Interaction | undefined): Promise<void> {
    if (interaction?.isAutocomplete()) return this.#suggest(payload, interaction);
    const { client, log, commandIds, arrivals, onActivity } = this.dependencies;
    const age = arrivals.ageOf(payload.id);
    const expectsPublic =
      interaction?.isChatInputCommand() === true &&
      this.#commands.get(interaction.commandName)?.isPublic?.(interaction) === true;
    const responder = new Responder(payload, { rest: client.rest, log, commandIds, expectsPublic, age });
    if (age > DEFER_AFTER_MS && !(await this.#isStillOpen(payload, responder))) return;
    try {
      const origin = await this.#originOf(payload);
      responder.sharedLanguage = origin.player.language;
      onActivity(origin);
      await this.#dispatch({ client, payload, responder, ...origin }, interaction);
    } catch (error) {
      await responder.replyPrivately(explain(error, log));
    }
  }

  /**
   * Someone who was told "This interaction failed" will try again, so that one must not be played.
   * Discord is asked, because an interaction also seems old when the host's clock is wrong.
   */
  async #isStillOpen({ id }: Payload, responder: Responder): Promise<boolean> {
    const { arrivals } = this.dependencies;
    const isPastDeadline = arrivals.ageOf(id) > 2 * DEFER_AFTER_MS;
    const asked = performance.now();
    if (!(await responder.defer())) return false;
    if (isPastDeadline) arrivals.correctClock(id, performance.now() - asked);
    return true;
  }

  #originOf(payload: Payload): Promise<Origin> {
    const { client, settings, readsContent } = this.dependencies;
    return originOf(client, payload, settings, readsContent);
  }

  #dispatch(context: InteractionContext, interaction: Interaction | undefined): Promise<void> {
    const { payload } = context;
    if (interaction?.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      if (command) return command.execute({ interaction, ...context });
    } else if (
      payload.type === InteractionType.MessageComponent ||
      payload.type === InteractionType.ModalSubmit
    ) {
      const [name = '', ...args] = routeOf(payload.data.custom_id);
      const handle = this.#routes.get(name);
      if (handle) return handle(context, args, valuesOf(payload));
    }
    throw new UserError(t('error.out-of-date'));
  }

  async #suggest(payload: Payload, interaction: AutocompleteInteraction): Promise<void> {
    const find = async (): Promise<Choice[]> =>
      this.#commands.get(interaction.commandName)?.suggest?.(interaction, await this.#originOf(payload)) ??
      [];
    // Suggestions cannot be deferred, and there is nowhere to show an error.
    const choices = await withTimeout(find(), DEFER_AFTER_MS).catch((error: unknown) => {
      if (!(error instanceof UserError)) this.dependencies.log.warn({ error }, 'Could not make suggestions');
      return [];
    });
    await interaction.respond(choices.slice(0, LIMITS.options));
  }
}
