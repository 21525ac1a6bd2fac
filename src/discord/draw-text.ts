import { SECOND } from '../config/time.js';
import type { Line, Span } from '../games/view.js';
import { clip, printable } from '../i18n/text.js';
import { LIMITS } from './limits.js';

const MARKUP = /[\\*_~|`[\]<>#]/g;
const LIST_MARKER = /^(\s*\d*)([-+]|(?<=\d)\.)(?=\s|#|\\#|$)/;
// These ignore backslashes, so an invisible space splits them instead.
const PING_LINK_OR_EMOJI = /@|:(?=\/\/|[\w+-]+:)|(?<=discord(?:app)?)\.|(?<=\bwww)\./gi;
const NEEDS_CARE = /[^\w ?!,'()=·]|_/;

/** Text that Discord shows as it is: no pings, markup, links or line breaks. */
export function escapeText(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  return printable(text)
    .replace(PING_LINK_OR_EMOJI, '$&\u200b')
    .replace(MARKUP, '\\$&')
    .replace(LIST_MARKER, '$1\\$2');
}

const PREFIXES = { big: '### ', small: '-# ' };
const SPAN_LIMITS = [LIMITS.content, 400, 200, 120, 90, 70, 50, 30, 15];

function drawSpan(span: Span, limit: number): string {
  if (typeof span === 'string') return escapeText(clip(span, limit));
  if ('strong' in span) return `**${escapeText(clip(span.strong, limit))}**`;
  if ('code' in span) return `\`${span.code}\``;
  if ('user' in span) return `<@${span.user}>`;
  if ('time' in span) return `<t:${Math.floor(span.time / SECOND)}:R>`;
  return `[${escapeText(span.label)}](<${span.url}>)`;
}

function drawLine({ spans, size }: Line, limit: number): string {
  return spans.reduce<string>((text, span) => text + drawSpan(span, limit), size ? PREFIXES[size] : '');
}

/** Always fits one message: the longest pieces of text are shortened first, and then the top is dropped. */
export function drawText(lines: Line[]): string {
  for (const limit of SPAN_LIMITS) {
    const content = lines.map((line) => drawLine(line, limit)).join('\n');
    if (content.length <= LIMITS.content) return content;
  }
  return drawText(lines.slice(1));
}
