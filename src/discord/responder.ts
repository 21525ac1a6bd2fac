import {
  type APIMessage,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Log } from '../config/log.js';
import { type Form, note, type View } from '../games/view.js';
import { languageOf } from '../i18n/languages.js';
import { type Text, t } from '../i18n/message.js';
import { type Drawing, draw, drawForm, type GameOptions, label } from './draw.js';
import type { Payload } from './interactions.js';
import { LIMITS } from './limits.js';
import { sendCallback } from './transport.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
export const DEFER_AFTER_MS = 1500;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const EXPIRED = Symbol('expired');

export interface Attachment {
  name: string;
  data: Buffer;
  /** For a picture: what a screen reader says. */
  altText?: Text;
}

export interface PublicReply {
  id: string;
  /** Discord showed it only to this person, who may not send messages or use their own apps there. */
  isHidden: boolean;
}

export interface ResponderOptions {
  rest: REST;
  log: Log;
  commandIds: ReadonlyMap<string, string>;
  /** Whether a deferral should show for everyone. */
  expectsPublic: boolean;
  /** How long the interaction had already waited when it arrived. */
  age: number;
}

function isHidden({ flags = 0 }: APIMessage): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}

/**
 * The one answer to an interaction. It defers by itself when the work is slow. By now the work is
 * saved, so a failure to deliver is logged and not thrown: the next press shows the current board.
 */
export class Responder {
  /** For what everyone sees. It is the person's own until the server's is known. */
  sharedLanguage: string;
  /** The message that was pressed. Undefined for a command. */
  readonly pressed: { id: string; isPrivate: boolean } | undefined;

  readonly #ownLanguage: string;
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;

  constructor(
    private readonly payload: Payload,
    private readonly options: ResponderOptions,
  ) {
    const { message } = payload;
    if (message) this.pressed = { id: message.id, isPrivate: isHidden(message) };
    this.#ownLanguage = languageOf(payload.locale);
    this.sharedLanguage = this.#ownLanguage;
    this.#timer = setTimeout(() => this.defer(), Math.max(0, DEFER_AFTER_MS - options.age));
  }

  /** Tells Discord to wait for the answer. False when Discord has already given up on it. */
  async defer(): Promise<boolean> {
    this.#deferral ??= this.pressed
      ? this.#callback(InteractionResponseType.DeferredMessageUpdate, undefined)
      : this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
          flags: this.options.expectsPublic ? undefined : MessageFlags.Ephemeral,
        });
    return (await this.#deferral) !== EXPIRED;
  }

  /** A new message that only this person sees. */
  async replyPrivately(view: View<string>, game?: GameOptions): Promise<void> {
    await this.#send(this.#draw(view, this.#ownLanguage, game), false);
  }

  /** A new message for the whole channel. Undefined when Discord did not take it. */
  async replyPublicly(view: View<string>, game?: GameOptions): Promise<PublicReply | undefined> {
    const message = await this.#send(this.#draw(view, this.sharedLanguage, game), true);
    return message && { id: message.id, isHidden: isHidden(message) };
  }

  /** Changes a reply that Discord hid from everyone else. */
  async editHidden({ id }: PublicReply, view: View<string>, game?: GameOptions): Promise<void> {
    await this.#webhook('patch', { body: this.#draw(view, this.#ownLanguage, game) }, id);
  }

  /** A private reply with files. It is always deferred, because uploading counts against the three seconds. */
  async sendFiles(view: View, files: Attachment[]): Promise<void> {
    await this.defer();
    await this.#send(this.#draw(view, this.#ownLanguage), false, files);
  }

  /** Redraws the message that was pressed. For a command, it is a private reply. */
  async show(view: View<string>, game?: GameOptions): Promise<void> {
    if (!this.pressed) return this.replyPrivately(view, game);
    const body = this.#draw(view, this.pressed.isPrivate ? this.#ownLanguage : this.sharedLanguage, game);
    if (await this.#wasDeferred()) await this.#webhook('patch', { body });
    else await this.#callback(InteractionResponseType.UpdateMessage, body);
  }

  /** Redraws the message that was pressed when that is private, and is a new private message otherwise. */
  showPrivately(view: View<string>, game?: GameOptions): Promise<void> {
    return this.pressed?.isPrivate ? this.show(view, game) : this.replyPrivately(view, game);
  }

  async openForm(form: Form<string>, game?: GameOptions): Promise<void> {
    if (await this.#wasDeferred()) return this.replyPrivately(note(t('error.slow-form')));
    await this.#callback(
      InteractionResponseType.Modal,
      drawForm(form, { ...game, language: this.#ownLanguage }),
    );
  }

  #draw(view: View<string>, language: string, game?: GameOptions): Drawing {
    return draw(view, { language, commandIds: this.options.commandIds, ...game });
  }

  async #send(drawing: Drawing, isPublic: boolean, files?: Attachment[]): Promise<APIMessage | undefined> {
    const attachments = files?.map(({ name, altText }, id) => ({
      id: String(id),
      filename: name,
      description: altText && label(altText, this.#ownLanguage, LIMITS.altText),
    }));
    const body = { ...drawing, attachments, flags: isPublic ? undefined : MessageFlags.Ephemeral };
    if (!(await this.#wasDeferred())) {
      const result = await this.#callback(InteractionResponseType.ChannelMessageWithSource, body, isPublic);
      return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.resource?.message;
    }
    if (this.pressed) return this.#webhook('post', { body, files });
    if (isPublic === this.options.expectsPublic) {
      return this.#webhook('patch', { body: { ...body, flags: undefined }, files });
    }
    // Who can see a placeholder was fixed when it was sent. A follow-up would take its place unless it is edited first.
    await this.#webhook('patch', { body: this.#draw(note('…'), this.#ownLanguage) });
    const message = await this.#webhook('post', { body, files });
    await this.#webhook('delete', {});
    return message;
  }

  async #wasDeferred(): Promise<boolean> {
    clearTimeout(this.#timer);
    if (!this.#deferral) return false;
    await this.#deferral;
    return true;
  }

  // Straight to REST: the body is already what Discord wants, and discord.js would rebuild it field by field.
  #callback(
    type: InteractionResponseType,
    data: object | undefined,
    wantsMessage?: boolean,
  ): Promise<unknown> {
    const { rest } = this.options;
    const route = Routes.interactionCallback(this.payload.id, this.payload.token);
    const body = { type, data };
    const sending = wantsMessage
      ? rest.post(route, { body, query: WITH_RESPONSE, auth: false })
      : sendCallback(rest, route, body);
    return sending.catch((error: unknown) =>
      this.#report(error) === RESTJSONErrorCodes.UnknownInteraction ? EXPIRED : undefined,
    );
  }

  #webhook(
    method: 'post' | 'patch' | 'delete',
    options: RequestData,
    message?: string,
  ): Promise<APIMessage | undefined> {
    const { application_id: applicationId, token } = this.payload;
    const route =
      method === 'post'
        ? Routes.webhook(applicationId, token)
        : Routes.webhookMessage(applicationId, token, message);
    return (this.options.rest[method](route, { ...options, auth: false }) as Promise<APIMessage>).catch(
      (error: unknown) => void this.#report(error),
    );
  }

  /** Logs a failure to deliver, and gives Discord's code for it. */
  #report(error: unknown): number | string | undefined {
    const code = error instanceof DiscordAPIError ? error.code : undefined;
    // After a 5xx, this is how a retry learns that the first try arrived.
    const hasArrived = code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    if (!hasArrived) this.options.log.warn({ error }, 'Discord did not take a reply');
    return code;
  }
}
