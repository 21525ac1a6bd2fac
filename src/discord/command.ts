import type {
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RepliableInteraction,
} from 'discord.js';
import type { Log } from '../config/log.js';
import type { Player } from '../games/game.js';
import type { DataStores } from '../jobs/data-stores.js';
import type { GameRunner } from '../sessions/game-runner.js';
import type { Games } from '../sessions/games.js';
import type { Responder } from './reply.js';

export interface Services extends DataStores {
  runner: GameRunner;
  games: Games;
  log: Log;
  privacyUrl: string | undefined;
}

/** One interaction, and all that is needed to answer it. */
export interface InteractionContext<Interaction = RepliableInteraction> {
  interaction: Interaction;
  responder: Responder;
  player: Player;
  channel: string;
  /** Whether the bot can read and answer typed moves here. */
  hearsTyping: boolean;
  services: Services;
}

export type CommandContext = InteractionContext<ChatInputCommandInteraction>;

/** Handles a button, menu or form. `args` follow the route's name; `values` were chosen or typed. */
export type Route = (context: InteractionContext, args: string[], values: string[]) => Promise<void>;

export type Choice = ApplicationCommandOptionChoiceData<string>;
export type Suggest = (
  interaction: AutocompleteInteraction,
  server: string,
  services: Services,
) => Promise<Choice[]>;

/** Every handler answers exactly once through `reply`, or throws. A UserError is shown as it is. */
export interface Command<Data = { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody }> {
  data: Data;
  execute(context: CommandContext): Promise<void>;
  suggest?: Suggest;
  routes?: Record<string, Route>;
}
