import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Log } from '../config/log.js';
import { note, type View } from '../games/view.js';
import { type Drawing, draw } from './draw.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
export const DEFER_AFTER_MS = 1500;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/**
 * The one answer to an interaction. It defers by itself when the work is slow. By now the work is
 * saved, so a failure to deliver is logged and not thrown: the next press shows the current board.
 */
export class Responder {
  /** Whether a deferral should show for everyone, because the answer most likely will. */
  expectsPublic = false;

  readonly #timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  readonly #hasMessage: boolean;
  #deferral: Promise<unknown> | undefined;

  constructor(
    private readonly interaction: RepliableInteraction,
    private readonly log: Log,
  ) {
    this.#hasMessage = 'message' in interaction && interaction.message !== null;
  }

  /** Only this person sees it. */
  async replyPrivately(view: View, files?: RawFile[]): Promise<void> {
    await this.send(draw(view), false, files);
  }

  /** Takes the place of the private message that was pressed, or is a new one. */
  show(view: View): Promise<void> {
    return this.update(draw(view));
  }

  /** A new message. Gives its id when it is public. */
  async send(drawing: Drawing, isPublic: boolean, files?: RawFile[]): Promise<string | undefined> {
    const attachments = files?.map(({ name }, id) => ({ id: String(id), filename: name }));
    const body = { ...drawing, attachments, flags: isPublic ? undefined : MessageFlags.Ephemeral };
    if (!(await this.#wasDeferred())) {
      const query = isPublic ? WITH_RESPONSE : undefined;
      const result = await this.#callback(InteractionResponseType.ChannelMessageWithSource, body, {
        files,
        query,
      });
      return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.resource?.message?.id;
    }
    const hasPlaceholder = !this.#hasMessage;
    if (hasPlaceholder && isPublic === this.expectsPublic) {
      return (await this.#webhook('patch', { body: { ...body, flags: undefined }, files }))?.id;
    }
    // Who can see a placeholder was fixed when it was sent.
    if (hasPlaceholder) await this.#webhook('delete', {});
    return (await this.#webhook('post', { body, files }))?.id;
  }

  /** Redraws the message that was pressed. */
  async update(drawing: Drawing): Promise<void> {
    if (!this.#hasMessage) await this.send(drawing, false);
    else if (await this.#wasDeferred()) await this.#webhook('patch', { body: drawing });
    else await this.#callback(InteractionResponseType.UpdateMessage, drawing);
  }

  async openForm(form: APIModalInteractionResponseCallbackData): Promise<void> {
    if (await this.#wasDeferred())
      await this.replyPrivately(note('I was too slow to open the form. Please try again.'));
    else await this.#callback(InteractionResponseType.Modal, form);
  }

  #defer(): void {
    this.#deferral = this.#hasMessage
      ? this.#callback(InteractionResponseType.DeferredMessageUpdate, undefined)
      : this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
          flags: this.expectsPublic ? undefined : MessageFlags.Ephemeral,
        });
  }

  async #wasDeferred(): Promise<boolean> {
    clearTimeout(this.#timer);
    await this.#deferral;
    return this.#deferral !== undefined;
  }

  // Straight to REST: the body is already what Discord wants, and discord.js would rebuild it field by field.
  #callback(
    type: InteractionResponseType,
    data: object | undefined,
    options?: RequestData,
  ): Promise<unknown> {
    const { client, id, token } = this.interaction;
    return client.rest
      .post(Routes.interactionCallback(id, token), { ...options, body: { type, data }, auth: false })
      .catch((error: unknown) => this.#undelivered(error));
  }

  #webhook(method: 'post' | 'patch' | 'delete', options: RequestData): Promise<APIMessage | undefined> {
    const { client, applicationId, token } = this.interaction;
    const route = (method === 'post' ? Routes.webhook : Routes.webhookMessage)(applicationId, token);
    return (client.rest[method](route, { ...options, auth: false }) as Promise<APIMessage>).catch(
      (error: unknown) => this.#undelivered(error),
    );
  }

  #undelivered(error: unknown): undefined {
    // After a 5xx, this is how a retry learns that the first try arrived.
    const hasArrived =
      error instanceof DiscordAPIError &&
      error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    if (!hasArrived) this.log.warn({ error }, 'Discord did not take a reply');
    return undefined;
  }
}
