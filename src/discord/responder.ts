import {
  type APIMessage,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type REST,
  RESTJSONErrorCodes,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from 'discord.js';
import { LIMITS } from '../config/discord-limits.js';
import type { Log } from '../config/log.js';
import { type Form, note, type View } from '../games/view.js';
import { languageOf } from '../i18n/languages.js';
import { type Text, t } from '../i18n/message.js';
import { type Drawing, draw, drawForm, type GameOptions, label } from './draw.js';
import { isRefusal } from './rest.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
export const DEFER_AFTER_MS = 1500;
const { InteractionHasAlreadyBeenAcknowledged, UnknownInteraction } = RESTJSONErrorCodes;

/** An interaction that came from a message, and so can redraw it. */
type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

export interface Attachment {
  name: string;
  data: Buffer;
  /** For a picture: what a screen reader says. */
  altText?: Text;
}

export interface Reply {
  id: string;
  /** The interaction's token edits a follow-up by its id, and any other reply as `@original`. */
  isFollowUp: boolean;
  /** Discord showed it only to this person, who may not send messages or use their own apps there. */
  isHidden: boolean;
}

export interface ResponderOptions {
  webhookRest: REST;
  log: Log;
  commandIds: ReadonlyMap<string, string>;
  /** Whether a deferral should show for everyone. */
  expectsPublic: boolean;
  /** How long the interaction had already waited when it arrived. */
  age: number;
}

function replyOf(message: APIMessage | undefined, isFollowUp: boolean): Reply | undefined {
  return (
    message && { id: message.id, isFollowUp, isHidden: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0 }
  );
}

function pressOf(interaction: RepliableInteraction): Press | undefined {
  const isPress =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  return isPress ? interaction : undefined;
}

/**
 * The one answer to an interaction. It defers by itself when the work is slow. By now the work is
 * saved, so a failure to deliver is logged and not thrown: the next press shows the current board.
 */
export class Responder {
  /** The language of what everyone sees. It is the person's own until the server's is known. */
  sharedLanguage: string;
  /** The message that was pressed. Undefined for a command. */
  readonly pressed: { id: string; isPrivate: boolean } | undefined;

  readonly #ownLanguage: string;
  readonly #press: Press | undefined;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<boolean> | undefined;

  constructor(
    private readonly interaction: RepliableInteraction,
    private readonly options: ResponderOptions,
  ) {
    this.#press = pressOf(interaction);
    const message = this.#press?.message;
    if (message) this.pressed = { id: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral) };
    this.#ownLanguage = languageOf(interaction.locale);
    this.sharedLanguage = this.#ownLanguage;
    this.#timer = setTimeout(() => this.defer(), Math.max(0, DEFER_AFTER_MS - options.age));
  }

  /** Tells Discord to wait for the answer. False when Discord has already given up on it. */
  defer(): Promise<boolean> {
    const flags = this.options.expectsPublic ? undefined : MessageFlags.Ephemeral;
    this.#deferral ??= this.#acknowledge(
      this.#press?.deferUpdate() ?? this.interaction.deferReply({ flags }),
    );
    return this.#deferral;
  }

  /** A new message that only this person sees. */
  async replyPrivately(view: View<string>, game?: GameOptions): Promise<void> {
    await this.#send(this.#draw(view, this.#ownLanguage, game), false);
  }

  /** A new message for the whole channel. Undefined when Discord did not take it. */
  replyPublicly(view: View<string>, game?: GameOptions): Promise<Reply | undefined> {
    return this.#send(this.#draw(view, this.sharedLanguage, game), true);
  }

  /** Changes a reply that Discord hid from everyone else. */
  async editHidden({ id, isFollowUp }: Reply, view: View<string>, game?: GameOptions): Promise<void> {
    const body = this.#draw(view, this.#ownLanguage, game);
    await this.#webhook('patch', { body }, isFollowUp ? id : undefined);
  }

  /** A private reply with files. It is always deferred, because uploading counts against the three seconds. */
  async sendFiles(view: View, files: Attachment[]): Promise<void> {
    await this.defer();
    await this.#send(this.#draw(view, this.#ownLanguage), false, files);
  }

  /** Redraws the message that was pressed. For a command, it is a private reply. */
  async show(view: View<string>, game?: GameOptions): Promise<void> {
    if (!this.#press) return this.replyPrivately(view, game);
    const body = this.#draw(view, this.pressed?.isPrivate ? this.#ownLanguage : this.sharedLanguage, game);
    if (await this.#wasDeferred()) await this.#webhook('patch', { body });
    else await this.#acknowledge(this.#press.update(body));
  }

  /** Redraws the message that was pressed when that is private, and is a new private message otherwise. */
  showPrivately(view: View<string>, game?: GameOptions): Promise<void> {
    return this.pressed?.isPrivate ? this.show(view, game) : this.replyPrivately(view, game);
  }

  async openForm(form: Form<string>, game?: GameOptions): Promise<void> {
    if (await this.#wasDeferred()) return this.replyPrivately(note(t('error.slow-form')));
    const { interaction } = this;
    if (interaction.isModalSubmit()) throw new Error('Discord does not let one form open another');
    await this.#acknowledge(interaction.showModal(drawForm(form, { ...game, language: this.#ownLanguage })));
  }

  #draw(view: View<string>, language: string, game?: GameOptions): Drawing {
    return draw(view, { commandIds: this.options.commandIds, ...game, language: game?.language ?? language });
  }

  async #send(drawing: Drawing, isPublic: boolean, files?: Attachment[]): Promise<Reply | undefined> {
    if (!(await this.#wasDeferred())) return this.#sendFirst(drawing, isPublic);
    const attachments = files?.map(({ name, altText }, id) => ({
      id: String(id),
      filename: name,
      description: altText && label(altText, this.#ownLanguage, LIMITS.altText),
    }));
    const body = { ...drawing, attachments, flags: isPublic ? undefined : MessageFlags.Ephemeral };
    if (this.pressed) return replyOf(await this.#webhook('post', { body, files }), true);
    if (isPublic === this.options.expectsPublic) {
      return replyOf(await this.#webhook('patch', { body: { ...body, flags: undefined }, files }), false);
    }
    // Who can see a placeholder was fixed when it was sent. A follow-up would take its place unless it is edited first.
    await this.#webhook('patch', { body: this.#draw(note('…'), this.#ownLanguage) });
    const message = await this.#webhook('post', { body, files });
    await this.#webhook('delete', {});
    return replyOf(message, true);
  }

  /** Only a public reply is given back, because only that may become a channel's board. */
  async #sendFirst(drawing: Drawing, isPublic: boolean): Promise<Reply | undefined> {
    const { interaction } = this;
    if (!isPublic)
      return void (await this.#acknowledge(interaction.reply({ flags: MessageFlags.Ephemeral, ...drawing })));
    try {
      const message = (await interaction.reply({ withResponse: true, ...drawing })).resource?.message;
      return message
        ? { id: message.id, isFollowUp: false, isHidden: message.flags.has(MessageFlags.Ephemeral) }
        : undefined;
    } catch (error) {
      // The reply may have arrived, with only Discord's response lost.
      return this.#report(error) ? replyOf(await this.#webhook('get', {}), false) : undefined;
    }
  }

  async #wasDeferred(): Promise<boolean> {
    clearTimeout(this.#timer);
    if (!this.#deferral) return false;
    await this.#deferral;
    return true;
  }

  /** Waits for the first response. False when Discord has already given up on the interaction. */
  #acknowledge(response: Promise<unknown>): Promise<boolean> {
    return response.then(
      () => true,
      (error: unknown) => this.#report(error),
    );
  }

  /** A request about the original reply, or about the follow-up `message`. Undefined when it fails. */
  #webhook(
    method: 'get' | 'post' | 'patch' | 'delete',
    options: RequestData,
    message?: string,
  ): Promise<APIMessage | undefined> {
    const { applicationId, token } = this.interaction;
    const route =
      method === 'post'
        ? Routes.webhook(applicationId, token)
        : Routes.webhookMessage(applicationId, token, message);
    return (
      this.options.webhookRest[method](route, { ...options, auth: false }) as Promise<APIMessage>
    ).catch((error: unknown) => void this.#report(error));
  }

  /** Logs a failure to deliver. False when it is because Discord has given up on the interaction. */
  #report(error: unknown): boolean {
    const code = isRefusal(error) ? error.code : undefined;
    // After a 5xx, this is how a retry learns that the first try arrived.
    if (code !== InteractionHasAlreadyBeenAcknowledged)
      this.options.log.warn({ error }, 'Discord did not take a reply');
    return code !== UnknownInteraction;
  }
}
