import { clip } from '../game/text.js';
import { SECOND } from '../game/time.js';
import type { Line, Span } from '../game/view.js';
import { escapeText } from './escape.js';
import { LIMITS } from './limits.js';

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
