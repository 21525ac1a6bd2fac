import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LinkifyIt } from 'linkify-it';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { z } from 'zod';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { isCommonWord, isOnlyName, isProperName } from '../../knowledge/wording/dictionary.js';
import { anyOf, readLanguageFiles, WORD_EDGE } from '../../knowledge/wording/grammar.js';
import { withoutAccents } from '../../knowledge/wording/spelling.js';

const MENTION = /@(everyone|here)|<(@[!&]?|#|\/[^<>]+:)\d+>/i;
const ANY_SCHEME = /\w:\/\/|\bwww\./i;

/** The obscenity library reads some of these characters as disguised Latin letters. */
const JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/gu;
/** The library's words that are no innocent part of a foreign word, as "semen" is of "sementes". */
const RUDE_IN_ANY_WORD = new Set(['fuck', 'shit', 'cunt', 'nigger', 'bitch', 'whore', 'dildo', 'blowjob']);

/** Rude alone, and innocent in a full name. */
const GIVEN_NAME = /\b(?:dick|dickie|fanny) (?=(\p{L}+))/giu;
const SURNAME = /(?<=(\p{L}{3,}) )lynch\b/giu;

/** Not inside a word, and not inside a number either, because one number is on a list. */
const EDGE = `${WORD_EDGE}(?!(?<=\\d)\\d)`;

const words = z.array(z.string());

/** `locales/<language>/screening.json`. All words are in lower case. */
const screeningSchema = z.object({
  /** The list's name in the naughty-words package. */
  wordList: z.string(),
  /** Missing from that list. A `*` at the end stands for any ending. */
  flagged: words,
  /** On that list, but with an everyday meaning. */
  ignored: words,
  /** Flagged only where this language is in use, because they are innocent in another. */
  onlyHere: words,
  /** Innocent phrases that hold a flagged word. */
  ordinary: words,
});

interface Patterns {
  flagged: RegExp;
  onlyHere: RegExp;
  ordinary: RegExp;
}

let links: LinkifyIt | undefined;
let disguised: RegExpMatcher | undefined;
let patterns: Map<string, Patterns> | undefined;
let warmingUp: Promise<void> | undefined;

/** Forms bypass a server's AutoMod, so what is taught is screened here. */
export function refuseLinksAndMentions(text: string): void {
  const plain = text.normalize('NFKC');
  links ??= new LinkifyIt({ fuzzyLink: true, fuzzyIP: true });
  if (MENTION.test(plain)) throw new UserError(t('twenty.no-mentions'));
  if (ANY_SCHEME.test(plain) || links.test(plain)) throw new UserError(t('twenty.no-links'));
}

function wholeWords(phrases: string[], flags: string = 'u'): RegExp {
  const stems = phrases.filter((phrase) => phrase.endsWith('*')).map((stem) => stem.slice(0, -1));
  return new RegExp(`${EDGE}(?:${anyOf(stems)}|${anyOf(phrases)}s?${EDGE})`, flags);
}

function patternsOf(rules: z.infer<typeof screeningSchema>): Patterns {
  const listed: string[] = createRequire(import.meta.url)(`naughty-words/${rules.wordList}.json`);
  const isUsed = (word: string): boolean => !rules.ignored.includes(word);
  const flagged = [...listed.map((word) => word.normalize('NFKC').toLowerCase()), ...rules.flagged]
    .filter(isUsed)
    .flatMap((word) => [...new Set([word, withoutAccents(word)])])
    .filter((word) => isUsed(word) && !rules.onlyHere.includes(word));
  return {
    flagged: wholeWords(flagged),
    onlyHere: wholeWords(rules.onlyHere),
    ordinary: wholeWords(rules.ordinary, 'gu'),
  };
}

function patternsByLanguage(): Map<string, Patterns> {
  patterns ??= new Map(
    [...readLanguageFiles('screening.json', screeningSchema)].map(([name, rules]) => [
      name,
      patternsOf(rules),
    ]),
  );
  return patterns;
}

function withoutFullNames(text: string): string {
  const looksLikeName = (word: string): boolean =>
    /^\p{Lu}\p{Ll}+$/u.test(word) && !/ing$/.test(word) && !isCommonWord(word);
  return text
    .replace(GIVEN_NAME, (given, next: string) => (isOnlyName(next) || looksLikeName(next) ? ' ' : given))
    .replace(SURNAME, (surname, previous: string) =>
      isProperName(previous) || looksLikeName(previous) ? ' ' : surname,
    );
}

/** English obscenities, however they are disguised. */
function hasObscenity(text: string, mayBeForeign: boolean): boolean {
  disguised ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const latin = text.replace(JAPANESE, ' ');
  return disguised.getAllMatches(latin).some((match) => {
    const found = latin.slice(match.startIndex, match.endIndex + 1);
    const [before = ''] = /\p{L}*$/u.exec(latin.slice(0, match.startIndex)) ?? [];
    const [after = ''] = /^\p{L}*/u.exec(latin.slice(match.endIndex + 1)) ?? [];
    // The library reads digits as disguised letters, also in a plain number such as that of a Boeing 717.
    if (!before && !after) return /\D/.test(found);
    // Such as Dickson and Coriolanus.
    if (isOnlyName(before + found + after)) return false;
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    return !mayBeForeign || RUDE_IN_ANY_WORD.has(word);
  });
}

/**
 * Whether a text may be sexual, adult or hateful. Every language's list applies, because most servers
 * never tell Discord theirs. `languages` are those known to be in use, which settles words that differ.
 */
export function isFlagged(text: string, languages: readonly string[] = []): boolean {
  const all = patternsByLanguage();
  const inUse = [DEFAULT_LANGUAGE, ...languages].flatMap((language) => all.get(language) ?? []);
  const plain = withoutFullNames(text.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();
  const rest = inUse.reduce((left, { ordinary }) => left.replace(ordinary, ' '), plain);
  return (
    [...all.values()].some(({ flagged }) => flagged.test(rest)) ||
    inUse.some(({ onlyHere }) => onlyHere.test(rest)) ||
    hasObscenity(
      rest,
      languages.some((language) => language !== DEFAULT_LANGUAGE),
    )
  );
}

async function warmUp(): Promise<void> {
  // A pattern is compiled when it is first run, once for Latin text and once for any other.
  for (const sample of ['owl', '猫']) {
    for (const { flagged } of patternsByLanguage().values()) {
      await nextTurn();
      flagged.test(sample);
    }
    await nextTurn();
    hasObscenity(sample, false);
  }
  for (const firstUse of [isCommonWord, refuseLinksAndMentions, isFlagged]) {
    await nextTurn();
    firstUse('owl');
  }
}

/** Does the work of the first screening a piece at a time, so that other channels do not wait for all of it. */
export function prepareScreening(): Promise<void> {
  warmingUp ??= warmUp();
  return warmingUp;
}
