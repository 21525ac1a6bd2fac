import indefinite from 'indefinite';
import { counted, printable } from '../../i18n/text.js';
import { UserError } from '../../i18n/user-error.js';
import { plainSpaces } from './dat-lines.js';
import { isTooLong, MAX_TEXT } from './limits.js';
import type { Tree } from './tree.js';

const IS_IT = /^(is it\s+)+/i;
const QUESTION_MARKS = /[\s?？]+$/;
const DETERMINER =
  /^(an?|the|my|your|his|her|our|their|some|someone|somebody|something|nothing|you|me)(\s|$)/i;
const COMMON_NOUN = /^(?=\p{Script=Latin})\p{Ll}|^\d+[-\s]\p{Ll}/u;

// Everyday words whose sound the library does not know.
(indefinite as unknown as { irregularWords: string[] }).irregularWords.push(
  'ewe',
  'ewok',
  'hourglass',
  'ukulele',
);

/** An answer as it reads inside a sentence: `a chicken`, `an owl`, `France`. */
export function named(answer: string): string {
  const name = answer.replace(IS_IT, '').replace(QUESTION_MARKS, '') || answer;
  // Whoever wrote out "Is it …" has already chosen the article, or none.
  if (IS_IT.test(answer)) return name;
  if (DETERMINER.test(name)) return name.replace(/^(An?|The)\s/, (article) => article.toLowerCase());
  return COMMON_NOUN.test(name) ? indefinite(name) : name;
}

export function guessOf(answer: string): string {
  return `Is it ${named(answer)}`;
}

/** With a capital and exactly one question mark. */
export function asked(question: string): string {
  return `${question.replace(QUESTION_MARKS, '').replace(/^\p{Ll}/u, (first) => first.toUpperCase())}?`;
}

/** The same for names that differ only in case, accents, article or punctuation. */
export function nameKey(answer: string): string {
  const letters = answer
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^[\p{P}\s]*(is it\s+)?((an?|the)\s+)?|[\p{P}\s]|[\u0300-\u036f]/gu, '');
  return letters || answer;
}

/** A person's text as one line of a tree, which a save and a load will not change. */
export function entryText(typed: string, what: string): string {
  const text = plainSpaces(printable(typed.toWellFormed())).replace(/\s+/g, ' ').trim();
  if (!text) throw new UserError(`The ${what} is empty. Please write one.`);
  if (isTooLong(text)) throw new UserError(`The ${what} is too long. Keep it to ${MAX_TEXT} characters.`);
  return text;
}

export function sizeInWords(tree: Tree): string {
  const answers = tree.answersUnder(0);
  return `${counted(answers - 1, 'question')} and ${counted(answers, 'answer')}`;
}
