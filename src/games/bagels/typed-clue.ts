import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { t } from '../../i18n/message.js';
import { plainText } from '../../i18n/translate.js';
import { spellingKey } from '../typed-text.js';
import type { Clue } from './clue.js';

/** Spellings with what each stands for: `f` is a fermi, `p` a pica, `b` bagels, and a digit a count. */
type Spellings = [spelling: string, symbol: string][];

const LONGEST_CLUE = 120;
const COUNTS_FIRST = /^(\d?[fp])+$/;
const COUNTS_LAST = /^([fp]\d?)+$/;

const spellingsByLanguage = new Map<string, Spellings>();

function listedIn(language: string): Spellings {
  const listed = (list: 'fermi' | 'pica' | 'bagels' | 'clue-joiners' | 'clue-counts'): string[] =>
    plainText(t(`typed.${list}`), language).split(',');
  const meaning = (symbol: string, words: string[]): Spellings =>
    words.map((word) => [spellingKey(word), symbol]);
  return [
    ...meaning('f', listed('fermi')),
    ...meaning('p', listed('pica')),
    ...meaning('b', listed('bagels')),
    ...meaning('', listed('clue-joiners')),
    ...listed('clue-counts').flatMap((words, at) => meaning(String(at + 1), words.split(' '))),
  ];
}

/** The longest first, so that "eine" is not read as "ein". */
function spellingsIn(language: string): Spellings {
  const known = spellingsByLanguage.get(language);
  if (known) return known;
  const digits: Spellings = [...'0123456789'].map((digit) => [digit, digit]);
  const spellings = [...listedIn(language), ...listedIn(DEFAULT_LANGUAGE), ...digits];
  spellings.sort(([one], [other]) => other.length - one.length);
  spellingsByLanguage.set(language, spellings);
  return spellings;
}

/** Undefined when the text holds anything that is no part of a clue. */
function symbolsOf(text: string, spellings: Spellings): string | undefined {
  let symbols = '';
  for (let rest = spellingKey(text); rest; ) {
    const found = spellings.find(([spelling]) => rest.startsWith(spelling));
    if (!found) return undefined;
    symbols += found[1];
    rest = rest.slice(found[0].length).trimStart();
  }
  return symbols;
}

/** Reads `fermi pica`, `pica, fermi`, `two fermis and 1 pica`, `fermi 2 pica 1` or `bagels`. */
export function readClue(text: string, language: string = DEFAULT_LANGUAGE): Clue | undefined {
  const symbols = (text.length <= LONGEST_CLUE && symbolsOf(text, spellingsIn(language))) || '';
  const clue = { fermi: 0, pica: 0 };
  if (symbols === 'b') return clue;
  const isCountFirst = COUNTS_FIRST.test(symbols);
  if (!isCountFirst && !COUNTS_LAST.test(symbols)) return undefined;
  for (const [part] of symbols.matchAll(isCountFirst ? /\d?[fp]/g : /[fp]\d?/g)) {
    clue[part.includes('f') ? 'fermi' : 'pica'] += Number(part.match(/\d/)?.[0] ?? 1);
  }
  return clue;
}
