import type {
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RepliableInteraction,
} from 'discord.js';
import type { Log } from '../config/log.js';
import type { Player } from '../game/game.js';
import type { Games } from '../play/games.js';
import type { Table } from '../play/table.js';
import type { Holdings } from '../upkeep/holdings.js';
import type { Reply } from './reply.js';

export interface Services extends Holdings {
  table: Table;
  games: Games;
  log: Log;
  privacyUrl: string | undefined;
}

/** One interaction, and all that is needed to answer it. */
export interface Call<Interaction = RepliableInteraction> {
  interaction: Interaction;
  reply: Reply;
  player: Player;
  channel: string;
  /** Whether the bot can read and answer typed moves here. */
  hearsTyping: boolean;
  services: Services;
}

export type SlashCall = Call<ChatInputCommandInteraction>;

/** Handles a button, menu or form. `args` follow the route's name; `values` were chosen or typed. */
export type Route = (call: Call, args: string[], values: string[]) => Promise<void>;

export type Choice = ApplicationCommandOptionChoiceData<string>;
export type Suggest = (
  interaction: AutocompleteInteraction,
  server: string,
  services: Services,
) => Promise<Choice[]>;

/** Every handler answers exactly once through `reply`, or throws. A Refusal is shown as it is. */
export interface Command<Data = { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody }> {
  data: Data;
  execute(call: SlashCall): Promise<void>;
  suggest?: Suggest;
  routes?: Record<string, Route>;
}
