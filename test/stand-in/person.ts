import { PermissionFlagsBits, SnowflakeUtil } from 'discord.js';
import type { StandIn } from './discord.js';
import { messagePayload } from './messages.js';
import {
  type Account,
  account,
  BOT_PERMISSIONS,
  botPermissionsIn,
  JOINED,
  newId,
  type Room,
} from './places.js';
import type { Choices } from './rules.js';
import { Shown } from './shown.js';

export interface Attachment {
  filename: string;
  bytes: Buffer | string;
  /** What Discord claims, when that is not the truth. */
  size?: number;
  title?: string;
}

export type Options = Record<string, string | number | boolean | Person | Attachment | Room>;

/** Someone using a Discord client. */
export class Person {
  account: Account;
  /** How many times Discord delivers each of this person's events. */
  deliveries = 1;
  locale = 'en-US';
  /** How long this person's interactions take to reach the bot, in milliseconds. */
  lag = 0;
  /** Discord shows replies to this person only to them, as when they may not use their own apps in a server. */
  hidesReplies = false;
  /** Fields that replace the usual ones in this person's interactions. */
  overrides: object = {};

  constructor(
    private readonly discord: StandIn,
    name: string,
    private readonly isModerator: boolean = false,
  ) {
    this.account = account(name);
  }

  get id(): string {
    return this.account.id;
  }

  slash(room: Room, command: string, options: Options = {}): Promise<Shown> {
    return this.#interact(room, 2, this.#commandData(command, options));
  }

  /** The last option is the one being typed. */
  async suggest(room: Room, command: string, options: Options): Promise<Choices> {
    const data = this.#commandData(command, options, Object.keys(options).at(-1));
    return (await this.#interact(room, 4, data)).choices ?? [];
  }

  async press(shown: Shown, ...labels: string[]): Promise<Shown> {
    let latest = shown;
    for (const label of labels) latest = await this.pressId(latest, latest.idOf(label));
    return latest;
  }

  pressId(shown: Shown, id: string): Promise<Shown> {
    return this.#interact(shown.room, 3, { component_type: 2, custom_id: id }, shown);
  }

  choose(shown: Shown, label: string | RegExp): Promise<Shown> {
    const option = shown.options.find((one) =>
      typeof label === 'string' ? one.label === label : label.test(one.label),
    );
    if (!option) throw new Error(`No option ${label} under: ${shown.text}`);
    return this.#interact(
      shown.room,
      3,
      { component_type: 3, custom_id: option.menu, values: [option.value] },
      shown,
    );
  }

  fill(shown: Shown, ...values: string[]): Promise<Shown> {
    if (!shown.form) throw new Error(`No form opened. Instead: ${shown.text}`);
    const components = shown.form.components.map(({ component: { custom_id } }, index) => ({
      type: 18,
      component: { type: 4, custom_id, value: values[index] ?? '' },
    }));
    const origin = shown.raw ? shown : undefined;
    return this.#interact(shown.room, 5, { custom_id: shown.form.custom_id, components }, origin);
  }

  /** Types a message and waits for the bot's next one there. */
  type(room: Room, content: string): Promise<Shown> {
    const answer = this.discord.messages.nextPost(room);
    this.chat(room, content);
    return answer;
  }

  /** Answers a message with Discord's Reply. */
  replyTo(author: Account, room: Room, content: string): void {
    const original = messagePayload(new Shown(newId(), room, { content: 'Hello' }, false), author);
    const message_reference = { channel_id: room.id, message_id: newId() };
    this.chat(room, content, { type: 19, message_reference, referenced_message: original });
  }

  chat(room: Room, content: string, fields: object = {}): void {
    const isHeard =
      this.discord.readsContent || !room.guild_id || content.includes(`<@${this.discord.bot.id}>`);
    const message = new Shown(newId(), room, { content: isHeard ? content : '' }, false);
    this.#dispatch(room, 'MESSAGE_CREATE', {
      ...messagePayload(message, this.account),
      member: { roles: [] },
      mention_roles: content.match(/(?<=<@&)\d+/g) ?? [],
      ...fields,
    });
  }

  #dispatch(room: Room, event: string, data: object): void {
    this.discord.rooms.set(room.id, room);
    for (let sent = 0; sent < this.deliveries; sent++)
      this.discord.gateway.dispatch(room.guild_id, event, data);
  }

  #commandData(command: string, given: Options, focused?: string): object {
    const [name, subcommand] = command.split(' ');
    const top = this.discord.commands.find((candidate) => candidate.name === name);
    const declared = subcommand ? top?.options?.find((candidate) => candidate.name === subcommand) : top;
    if (!declared) throw new Error(`/${command} is not registered`);
    const resolved = {
      users: {} as Record<string, object>,
      attachments: {} as Record<string, object>,
      channels: {} as Record<string, object>,
    };
    const options = Object.entries(given).map(([option, value]) => {
      const type = declared.options?.find((candidate) => candidate.name === option)?.type;
      if (!type) throw new Error(`/${command} has no option ${option}`);
      if (typeof value !== 'object') return { name: option, type, value, focused: option === focused };
      const id = 'id' in value ? value.id : newId();
      if (value instanceof Person) resolved.users[id] = value.account;
      else if ('id' in value) resolved.channels[id] = { ...value, name: 'games' };
      else resolved.attachments[id] = this.#attach(id, value);
      return { name: option, type, value: id };
    });
    return {
      id: '1',
      type: 1,
      name,
      resolved,
      options: subcommand ? [{ name: subcommand, type: 1, options }] : options,
    };
  }

  #attach(id: string, { bytes, ...details }: Attachment): object {
    const path = `/ephemeral-attachments/${id}`;
    this.discord.attachments.set(path, (response) => {
      this.discord.attachments.delete(path);
      response.end(bytes);
    });
    return { id, url: this.discord.url + path, size: Buffer.byteLength(bytes), ...details };
  }

  #interact(room: Room, type: number, data: object, origin?: Shown): Promise<Shown> {
    const id = String(
      SnowflakeUtil.generate({ timestamp: Date.now() - this.lag - this.discord.clockBehindMs }),
    );
    const token = `interaction-token-${id}`;
    const answer = this.discord.messages.expectAnswer(token, type, room, origin, this.lag, this.hidesReplies);
    const permissions = String(
      BOT_PERMISSIONS | (this.isModerator ? PermissionFlagsBits.ManageMessages : 0n),
    );
    const member = { user: this.account, roles: [], joined_at: JOINED, permissions };
    this.#dispatch(room, 'INTERACTION_CREATE', {
      ...{ id, token, type, data, application_id: this.discord.bot.id, guild_id: room.guild_id },
      ...(room.guild_id ? { member } : { user: this.account }),
      channel: { id: room.id, type: room.type, guild_id: room.guild_id },
      message: origin && messagePayload(origin, this.discord.bot),
      app_permissions: String(botPermissionsIn(room)),
      attachment_size_limit: 10 * 1024 * 1024,
      entitlements: [],
      authorizing_integration_owners: { 0: room.guild_id ?? '0' },
      locale: this.locale,
      guild_locale: this.discord.servers.find(({ id }) => id === room.guild_id)?.locale,
      ...this.overrides,
    });
    return answer;
  }
}
