import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from '../../locales/en/index.js';
import { catalogueOf, DEFAULT_LANGUAGE } from './languages.js';
import type { Message, MessageKey, Span } from './message.js';

const TAGS = {
  b: (parts: Span[]): Span => ({ strong: parts }),
  code: (parts: Span[]): Span => ({ code: parts.map((part) => plainText(part)).join('') }),
};

interface Compiled {
  format: IntlMessageFormat;
  /** By `sharedKeyOf` the values. */
  spans: Map<number, Span[]>;
}

const LARGEST_SHARED_COUNT = 50;

const compiled = new Map<string, Map<MessageKey, Compiled>>();

function compile(key: MessageKey, language: string): Compiled {
  const byKey = compiled.get(language) ?? new Map<MessageKey, Compiled>();
  let found = byKey.get(key);
  if (!found) {
    found = {
      format: new IntlMessageFormat(catalogueOf(language)[key] ?? ENGLISH[key], language),
      spans: new Map(),
    };
    compiled.set(language, byKey.set(key, found));
  }
  return found;
}

/** Most messages have no values, or one small count, and are formatted only once. */
function sharedKeyOf(values: Message['values']): number | undefined {
  if (!values) return -1;
  const all = Object.values(values);
  const count = all.length === 1 && all[0];
  const isSmall =
    typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= LARGEST_SHARED_COUNT;
  return isSmall ? count : undefined;
}

/** A message in one language. Messages among its values are left for the caller to translate in turn. */
export function translate({ key, values }: Message, language: string): Span[] {
  const entry = compile(key, language);
  const shared = sharedKeyOf(values);
  const known = shared !== undefined && entry.spans.get(shared);
  if (known) return known;
  const spans = entry.format.formatToParts<Span>(Object.assign({}, TAGS, values)).map(({ value }) => value);
  if (shared !== undefined) entry.spans.set(shared, spans);
  return spans;
}

/** Without any markup, for a label, a terminal or a log. */
export function plainText(span: Span | Span[], language: string = DEFAULT_LANGUAGE): string {
  if (typeof span === 'string') return span;
  if (Array.isArray(span)) return span.reduce<string>((text, part) => text + plainText(part, language), '');
  if ('key' in span) {
    const own = span.language ?? language;
    return plainText(translate(span, own), own);
  }
  if ('strong' in span) return plainText(span.strong, language);
  if ('lines' in span) return span.lines.map((line) => `\n${plainText(line, language)}`).join('');
  if ('label' in span) return plainText(span.label, language);
  if ('command' in span) return `/${span.command}`;
  if ('time' in span) return new Date(span.time).toLocaleString(language);
  if ('channel' in span) return span.channel;
  return 'code' in span ? span.code : span.user;
}
