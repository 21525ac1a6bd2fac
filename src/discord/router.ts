import {
  type AutocompleteInteraction,
  ComponentType,
  type Interaction,
  type Message,
  PermissionFlagsBits,
  type REST,
  type RepliableInteraction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { UserError } from '../i18n/user-error.js';
import { DIRECT } from '../sessions/session.js';
import { BOARD_ROUTES } from './boards.js';
import type { Command, InteractionContext, Route, Services } from './command.js';
import { routeOf } from './custom-id.js';
import { explain } from './failure.js';
import { LIMITS } from './limits.js';
import { Poster } from './poster.js';
import { DEFER_AFTER_MS, Responder } from './reply.js';
import { handleTypedMove, mightBeMove, permissionsToPost } from './typed-moves.js';

const OUT_OF_DATE = 'That is from another version of me and no longer works. See /help for what does.';

function valuesOf(interaction: RepliableInteraction): string[] {
  if (interaction.isStringSelectMenu()) return interaction.values;
  if (!interaction.isModalSubmit()) return [];
  return interaction.fields.fields.map((field) =>
    field.type === ComponentType.TextInput ? field.value : '',
  );
}

/** Sends every event to its handler once, and sees that every interaction is answered. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #routes: Map<string, Route>;
  readonly #poster: Poster;
  /** Discord may deliver an event again after a resume. */
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    commands: Command[],
    private readonly services: Services,
    rest: REST,
    private readonly readsContent: boolean,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#routes = new Map(
      [BOARD_ROUTES, ...commands.map(({ routes = {} }) => routes)].flatMap(Object.entries),
    );
    this.#poster = new Poster(rest, services);
  }

  /** Undefined for ordinary chat. */
  onMessage(message: Message): Promise<void> | undefined {
    if (!mightBeMove(message, this.services) || this.#isRepeat(message.id)) return undefined;
    return handleTypedMove(message, this.#poster, this.services, this.readsContent);
  }

  async onInteraction(interaction: Interaction): Promise<void> {
    if (this.#isRepeat(interaction.id)) return;
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    const responder = new Responder(interaction, this.services.log);
    try {
      await this.#dispatch(this.#callFor(interaction, responder));
    } catch (error) {
      await responder.replyPrivately(explain(error, this.services.log));
    }
  }

  #isRepeat(id: string): boolean {
    if (this.#seen.has(id)) return true;
    this.#seen.set(id, true);
    return false;
  }

  #callFor(interaction: RepliableInteraction, responder: Responder): InteractionContext {
    const { user, guildId, channelId, appPermissions, memberPermissions } = interaction;
    const channel = channelId ?? '';
    const mayPost =
      !guildId || appPermissions.has(permissionsToPost(interaction.channel?.isThread() ?? false));
    if (mayPost) this.#poster.forgive(channel);
    const isModerator = memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
    return {
      interaction,
      responder,
      player: { id: user.id, server: guildId ?? DIRECT, isModerator },
      channel,
      hearsTyping: mayPost && (this.readsContent || !guildId),
      services: this.services,
    };
  }

  #dispatch(context: InteractionContext): Promise<void> {
    const { interaction } = context;
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      if (command) return command.execute({ ...context, interaction });
    } else if ('customId' in interaction) {
      const [name = '', ...args] = routeOf(interaction.customId);
      const route = this.#routes.get(name);
      if (route) return route(context, args, valuesOf(interaction));
    }
    throw new UserError(OUT_OF_DATE);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { suggest } = this.#commands.get(interaction.commandName) ?? {};
    const { services } = this;
    const found = suggest?.(interaction, interaction.guildId ?? DIRECT, services) ?? Promise.resolve([]);
    // Suggestions cannot be deferred, and there is nowhere to show an error.
    const choices = await pTimeout(found, { milliseconds: DEFER_AFTER_MS }).catch((error: unknown) => {
      if (!(error instanceof UserError)) services.log.warn({ error }, 'Could not make suggestions');
      return [];
    });
    await interaction.respond(choices.slice(0, LIMITS.options));
  }
}
