import SearchableMap from 'minisearch/SearchableMap';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { isFamiliarWord } from '../wording/dictionary.js';
import type { QuestionIndex } from './question-index.js';

const SHORTEST_SLIP = 3;
/** Up to this length, a wrong letter could make too many words. Only a missing or misplaced one is put right. */
const SHORT_WORD = 4;
/** From this length, a word may have two letters wrong. */
const LONG_WORD = 8;
const MAX_SLIPS = 2;
const MAX_READINGS = 12;

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** The nearest known words that start with the same letter. Swapping letters counts as one slip. */
function correctionsOf(word: string, indexes: readonly QuestionIndex[]): string[] {
  const sameStart = new RegExp(`(?<= )${word[0]}\\S{${word.length - 3},${word.length + 1}}(?= )`, 'g');
  const candidates = indexes.flatMap(({ words }) => words.match(sameStart) ?? []);
  const near = [
    ...SearchableMap.from(candidates.map((known): [string, true] => [known, true])).fuzzyGet(word, 2),
  ]
    .map(([known, [, distance]]) => ({
      known,
      slips: sortedLetters(known) === sortedLetters(word) ? 1 : distance,
    }))
    .filter(({ slips }) => slips === 1 || word.length >= LONG_WORD)
    .filter(({ known }) => word.length > SHORT_WORD || [...word].every((letter) => known.includes(letter)));
  const fewest = Math.min(...near.map(({ slips }) => slips));
  return near.filter(({ slips }) => slips === fewest).map(({ known }) => known);
}

/** What plain text may have been meant as. A real word is never taken for a slip, so a car is not a cat. */
export function correctedReadings(plainText: string, indexes: readonly QuestionIndex[]): string[] {
  if (indexes[0]?.language !== DEFAULT_LANGUAGE) return [];
  const isSlip = (word: string): boolean =>
    word.length >= SHORTEST_SLIP &&
    !/\d/.test(word) &&
    !indexes.some(({ words }) => words.includes(` ${word} `)) &&
    !isFamiliarWord(word);
  const words = plainText.split(' ');
  const slips = words.filter(isSlip);
  if (slips.length === 0 || slips.length > MAX_SLIPS) return [];
  const readings = words.reduce(
    (starts, word) => {
      const choices = slips.includes(word) ? [word, ...correctionsOf(word, indexes)] : [word];
      return starts.flatMap((start) => choices.map((choice) => `${start} ${choice}`));
    },
    [''],
  );
  return readings.length > MAX_READINGS ? [] : readings.slice(1).map((reading) => reading.trim());
}
