import { LIMITS } from '../config/discord-limits.js';
import { SECOND } from '../config/time.js';
import type { Line } from '../games/view.js';
import type { Span } from '../i18n/message.js';
import { clip, printable } from '../i18n/text.js';
import { translate } from '../i18n/translate.js';

const MARKUP = /[\\*_~|`[\]<>#]/g;
const LIST_MARKER = /^(\s*\d*)([-+]|(?<=\d)\.)(?=\s|#|\\#|$)/;
// A backslash does not stop a ping, a link or an emoji, so an invisible space splits them instead.
const PING_LINK_OR_EMOJI = /@|:(?=\/\/|[\w+-]+:)|(?<=discord(?:app)?)\.|(?<=\bwww)\./gi;
/** Most text holds nothing that any of those could match, and one test is quicker than five replacements. */
const NEEDS_CARE = /[^\w ?!,'()=·.\u00c0-\u05ff\u2600-\uffff]|_|(?:\d|discord|app|www)\./i;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

const PREFIXES = { big: '### ', small: '-# ' };
const FENCE = '```';
const SPAN_LIMITS = [LIMITS.content, 400, 200, 120, 90, 70, 50, 30, 15];

export interface TextOptions {
  language: string;
  /** Display names by user id. Anyone left out is shown as a mention that pings nobody. */
  names?: Record<string, string>;
  /** Discord's id for each command name, which makes a mention of the command clickable. */
  commandIds?: ReadonlyMap<string, string>;
}

/** Text that Discord shows as it is: no pings, markup, links or line breaks. */
export function escapeText(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  return printable(text)
    .replace(PING_LINK_OR_EMOJI, '$&\u200b')
    .replace(MARKUP, '\\$&')
    .replace(LIST_MARKER, '$1\\$2');
}

function drawSpan(span: Span | Span[], options: TextOptions, limit: number): string {
  if (typeof span === 'string') return escapeText(clip(span, limit));
  if (Array.isArray(span))
    return span.reduce<string>((text, part) => text + drawSpan(part, options, limit), '');
  if ('key' in span) {
    const own = span.language ? { ...options, language: span.language } : options;
    return drawSpan(translate(span, own.language), own, limit);
  }
  if ('strong' in span) return `**${drawSpan(span.strong, options, limit)}**`;
  if ('lines' in span) return span.lines.map((line) => `\n${drawSpan(line, options, limit)}`).join('');
  if ('code' in span)
    return span.code.includes('\n') ? `${FENCE}\n${span.code}\n${FENCE}` : `\`${span.code}\``;
  if ('channel' in span) return `<#${span.channel}>`;
  if ('time' in span) return `<t:${Math.floor(span.time / SECOND)}:R>`;
  if ('url' in span) return `[${drawSpan(span.label, options, LIMITS.content)}](<${span.url}>)`;
  if ('user' in span) {
    const name = options.names?.[span.user];
    return name ? drawSpan(name, options, limit) : `<@${span.user}>`;
  }
  const id = options.commandIds?.get(span.command.replace(/ .*/, ''));
  return id ? `</${span.command}:${id}>` : `\`/${span.command}\``;
}

/** After an Arabic or Hebrew name, "· 3 guesses" would have its number drawn on the name's other side. */
function keepInOrder(content: string): string {
  return RIGHT_TO_LEFT.test(content) ? content.replaceAll(' · ', '\u200e · ') : content;
}

/** Always fits one message: the longest pieces of text are shortened first, and then the top is dropped. */
export function drawText(lines: Line[], options: TextOptions): string {
  for (const limit of SPAN_LIMITS) {
    const drawn = lines.map(
      ({ spans, size }) => (size ? PREFIXES[size] : '') + drawSpan(spans, options, limit),
    );
    const content = keepInOrder(drawn.join('\n'));
    if (content.length <= LIMITS.content) return content;
  }
  return drawText(lines.slice(1), options);
}
