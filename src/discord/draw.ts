import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { type Button, type Form, type Menu, small, type View } from '../games/view.js';
import { clip, printable } from '../i18n/text.js';
import { customId } from './custom-id.js';
import { drawText } from './draw-text.js';
import { LIMITS } from './limits.js';

/** Plain content, not embeds: it reads well on a phone and needs no Embed Links permission. */
export interface Drawing {
  content: string;
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  allowed_mentions: APIAllowedMentions;
}

export interface DrawOptions {
  /** The route that the view's own actions belong to. */
  game?: string;
  hearsTyping?: boolean;
}

const STYLES = { main: ButtonStyle.Primary, good: ButtonStyle.Success, bad: ButtonStyle.Danger } as const;
const NO_PINGS: APIAllowedMentions = { parse: [] };

/** For the places where Discord shows no markup, and refuses empty text. */
export function label(text: string, limit: number = LIMITS.optionText): string {
  return clip(printable(text).trim(), limit) || '…';
}

function drawButton(button: Button, game?: string): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: button.tone ? STYLES[button.tone] : ButtonStyle.Secondary,
    label: button.label,
    custom_id: customId(button.action, game),
    disabled: button.disabled,
  };
}

function drawMenu({ action, placeholder, options }: Menu, game?: string): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: customId(action, game),
    placeholder,
    options: options.map((option) => ({
      value: option.value,
      label: label(option.label),
      description: option.description ? label(option.description) : undefined,
    })),
  };
}

export function draw(
  { lines, controls = [], typing }: View,
  { game, hearsTyping }: DrawOptions = {},
): Drawing {
  return {
    content: drawText(typing && hearsTyping ? [...lines, small(typing)] : lines),
    components: controls
      .filter((control) => (Array.isArray(control) ? control : control.options).length > 0)
      .map((control) => ({
        type: ComponentType.ActionRow,
        components: Array.isArray(control)
          ? control.map((button) => drawButton(button, game))
          : [drawMenu(control, game)],
      })),
    allowed_mentions: NO_PINGS,
  };
}

export function drawForm(
  { action, title, fields }: Form,
  game?: string,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId(action, game),
    title: label(title, LIMITS.formTitle),
    components: fields.map((field, index) => ({
      type: ComponentType.Label,
      label: label(field.label, LIMITS.fieldLabel),
      description: field.description && label(field.description, LIMITS.fieldDescription),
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
