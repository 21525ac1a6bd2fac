import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { LIMITS } from '../config/discord-limits.js';
import { type Button, type Form, type Menu, small, type View } from '../games/view.js';
import type { Text } from '../i18n/message.js';
import { clip, printable } from '../i18n/text.js';
import { plainText } from '../i18n/translate.js';
import type { Board } from '../sessions/results.js';
import { customId, formId, gameRoute } from './custom-id.js';
import { drawText, type TextOptions } from './draw-text.js';

/** Plain content, not embeds: it reads well on a phone and needs no Embed Links permission. */
export interface Drawing {
  content: string;
  /** Only for a picture. An empty list takes the last one away. */
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  allowed_mentions: APIAllowedMentions;
}

/** What a game's view needs. */
export interface GameOptions {
  /** Set for a board that everyone shares, whose language does not depend on who pressed it. */
  language?: string;
  /** The route that the view's own actions belong to. */
  game?: string;
  names?: TextOptions['names'];
  hearsTyping?: boolean;
}

export type DrawOptions = TextOptions & GameOptions;

const STYLES = { main: ButtonStyle.Primary, good: ButtonStyle.Success, bad: ButtonStyle.Danger } as const;
const NO_PINGS: APIAllowedMentions = { parse: [] };

/** Plain text for a menu, a form or alt text, where Discord shows no markup and refuses empty text. */
export function label(text: Text, language: string, limit: number = LIMITS.optionText): string {
  return clip(printable(plainText(text, language)).trim(), limit) || '…';
}

export function boardOptions({ ref, session, audience }: Board, hearsTyping: boolean): GameOptions {
  const isOwn = audience === 'player';
  const isShared = ref.key.kind === 'public' && !isOwn;
  return {
    language: isShared ? session.language : undefined,
    game: gameRoute(isOwn ? 'own' : 'board', ref),
    names: session.names,
    hearsTyping: hearsTyping && isShared,
  };
}

function drawButton(button: Button<string>, { game, language }: DrawOptions): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: button.tone ? STYLES[button.tone] : ButtonStyle.Secondary,
    label: clip(plainText(button.label, language), LIMITS.buttonLabel),
    custom_id: customId(button.action, game),
    disabled: button.disabled,
  };
}

function drawMenu(
  { action, placeholder, options }: Menu<string>,
  { game, language }: DrawOptions,
): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: customId(action, game),
    placeholder: label(placeholder, language),
    options: options.map((option) => ({
      value: option.value,
      label: label(option.label, language),
      description: option.description ? label(option.description, language) : undefined,
    })),
  };
}

export function draw({ lines, controls = [], typing, picture }: View<string>, options: DrawOptions): Drawing {
  return {
    content: drawText(typing && options.hearsTyping ? [...lines, small(typing)] : lines, options),
    embeds: picture ? [{ image: { url: picture } }] : [],
    components: controls
      .filter((control) => (Array.isArray(control) ? control : control.options).length > 0)
      .map((control) => ({
        type: ComponentType.ActionRow,
        components: Array.isArray(control)
          ? control.map((button) => drawButton(button, options))
          : [drawMenu(control, options)],
      })),
    allowed_mentions: NO_PINGS,
  };
}

export function drawForm(
  { action, title, fields }: Form<string>,
  { game, language }: DrawOptions,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: formId(action, game),
    title: label(title, language, LIMITS.formTitle),
    components: fields.map((field, index) => ({
      type: ComponentType.Label,
      label: label(field.label, language, LIMITS.fieldLabel),
      description: field.description && label(field.description, language, LIMITS.fieldDescription),
      component: {
        type: ComponentType.TextInput,
        custom_id: String(index),
        style: TextInputStyle.Short,
        required: !field.optional,
        max_length: field.maxLength,
        value: field.value ? [...field.value].slice(0, field.maxLength).join('') : undefined,
      },
    })),
  };
}
