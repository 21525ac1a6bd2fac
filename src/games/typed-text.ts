import { DEFAULT_LANGUAGE } from '../i18n/languages.js';
import { t } from '../i18n/message.js';
import { plainText } from '../i18n/translate.js';

const WORDS = [
  'yes',
  'no',
  'probably',
  'probably-not',
  'unsure',
  'back',
  'stop',
  'hint',
  'give-up',
  'correct',
] as const;

/** Something that people type as a move, under any of its spellings. */
export type Word = (typeof WORDS)[number];

const LONGEST_MOVE = 120;
// Struck-out text is left alone, because it means that the writer takes it back.
const MARKUP = /[*_`|]/g;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\p{Me}]/gu;
const HAN_DIGITS = '〇一二三四五六七八九';

const spellingsByLanguage = new Map<string, Map<string, Word>>();

/** Typed text without the markup, case, width, spacing and punctuation that do not change its meaning. */
export function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(MARKUP, '')
    .replace(INVISIBLE, '')
    .replace(/['’]/g, '')
    .replace(/[\s.!,?¡¿。、]+/g, ' ')
    .trim();
}

/** People on phones leave accents out. */
export function spellingKey(text: string): string {
  return bare(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f♂♀]/g, '');
}

function listedAs(key: `typed.${Word | 'chat'}`, language: string): string[] {
  return plainText(t(key), language).split(',').map(spellingKey);
}

/** The language's own spellings, and the English ones that are not ordinary chat in it, as Spanish "ya" is. */
function spellingsIn(language: string): Map<string, Word> {
  const known = spellingsByLanguage.get(language);
  if (known) return known;
  const entriesIn = (source: string): [string, Word][] =>
    WORDS.flatMap((word) =>
      listedAs(`typed.${word}`, source).map((spelling): [string, Word] => [spelling, word]),
    );
  const chat = listedAs('typed.chat', language);
  const english = entriesIn(DEFAULT_LANGUAGE).filter(([spelling]) => !chat.includes(spelling));
  const spellings = new Map([...english, ...entriesIn(language)]);
  spellingsByLanguage.set(language, spellings);
  return spellings;
}

/** The word that the whole of `text` is, in `language` or else in English. */
export function readWord(text: string, language: string = DEFAULT_LANGUAGE): Word | undefined {
  return text.length > LONGEST_MOVE ? undefined : spellingsIn(language).get(spellingKey(text));
}

/** Unicode keeps each script's digits in a run of ten that starts at zero. */
function digitValue(digit: string): number {
  if (HAN_DIGITS.includes(digit)) return HAN_DIGITS.indexOf(digit);
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** The digits of a text that is only a number: `123`, `1 2 3`, `||123||`, `123?` or `١٢٣`. */
export function readDigits(text: string): string | undefined {
  if (text.length > LONGEST_MOVE) return undefined;
  const digits = text
    .normalize('NFKC')
    .replace(MARKUP, '')
    .replace(INVISIBLE, '')
    .replace(/\s/g, '')
    .replace(/^[¿¡]+|[.!?。؟]+$/g, '')
    .replace(new RegExp(`(?!\\d)[\\p{Nd}${HAN_DIGITS}]`, 'gu'), (digit) => String(digitValue(digit)));
  return /^\d+$/.test(digits) ? digits : undefined;
}
