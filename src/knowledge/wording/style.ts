import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import type { Tree } from '../dat/tree.js';
import { anyOf, grammarOf, grammars, splitOpening, WORD_EDGE } from './grammar.js';
import { afterGuessOpener } from './phrasing.js';

const SAMPLE_SIZE = 201;
/** One or two lessons such as "Is it water" must not change how a tree of animals is taught. */
const MASS_NOUN_SHARE = 0.05;
/** A tree that mixes people with everyday things must not give every new name a capital. */
const CAPITAL_SHARE = 0.75;

/** How a tree is written, so that a new name can be written the same way. */
export interface TreeStyle {
  language: string;
  /** Most names start with a capital, as countries do. */
  hasCapitals: boolean;
  /** Most names are written with their article. */
  writesArticles: boolean;
  /** Some names are marked as taking no article, as in "Is it water". */
  hasMassNouns: boolean;
}

/** A tree, or a table's words. */
type Written = Tree | { names: readonly string[]; questions: readonly string[] };

const styles = new WeakMap<Written, Map<string, TreeStyle>>();

function evenlySpaced(size: number): number[] {
  const length = Math.min(size, SAMPLE_SIZE);
  return Array.from({ length }, (_unused, at) => Math.floor((at * size) / length));
}

function sample(written: Written): { questions: string[]; answers: string[] } {
  if ('names' in written) {
    const some = (texts: readonly string[]): string[] =>
      evenlySpaced(texts.length).map((at) => texts[at] ?? '');
    return { questions: some(written.questions), answers: some(written.names) };
  }
  const nodes = evenlySpaced(written.size);
  return {
    questions: nodes.filter((node) => written.isQuestion(node)).map((node) => written.text(node)),
    answers: nodes.map((node) => written.text(written.lastAnswer(node))),
  };
}

/** Most servers leave Discord's language at English, so clear evidence outweighs what was recorded. */
function languageOfQuestions(questions: string[], recorded: string): string {
  const text = questions.join('\n').toLowerCase();
  const scoreOf = (language: string): number =>
    text.match(new RegExp(WORD_EDGE + anyOf(grammarOf(language).commonWords) + WORD_EDGE, 'gu'))?.length ?? 0;
  const scores = [...grammars().keys()].map((language) => ({ language, score: scoreOf(language) }));
  const best = scores.reduce((most, other) => (other.score > most.score ? other : most));
  return best.score > 2 * scoreOf(recorded) && best.score >= questions.length / 2 ? best.language : recorded;
}

function findStyle(tree: Written, recorded: string, isCertain: boolean): TreeStyle {
  const { questions, answers } = sample(tree);
  const language = isCertain ? recorded : languageOfQuestions(questions, recorded);
  const names = [...new Set(answers)].map((answer) => {
    const chosen = afterGuessOpener(answer, language);
    const [article, noun = chosen ?? answer] =
      splitOpening(chosen ?? answer, grammarOf(language).articles) ?? [];
    return { noun, article, isWholeGuess: chosen !== undefined };
  });
  const share = (test: (name: (typeof names)[number]) => unknown): number =>
    names.filter(test).length / names.length;
  return {
    language,
    hasCapitals: share(({ noun }) => /^\p{Lu}/u.test(noun)) > CAPITAL_SHARE,
    writesArticles: share(({ article, isWholeGuess }) => article && !isWholeGuess) > 0.5,
    hasMassNouns:
      share(({ noun, article, isWholeGuess }) => isWholeGuess && !article && /^\p{Ll}/u.test(noun)) >
      MASS_NOUN_SHARE,
  };
}

/** `recorded` is the language that the tree is believed to be in. It is certain for a starter, or when a moderator has set it. */
export function styleOf(
  tree: Written,
  recorded: string = DEFAULT_LANGUAGE,
  isCertain: boolean = false,
): TreeStyle {
  const known = styles.get(tree) ?? new Map<string, TreeStyle>();
  const key = isCertain ? `${recorded}!` : recorded;
  let style = known.get(key);
  if (!style) {
    style = findStyle(tree, recorded, isCertain);
    styles.set(tree, known.set(key, style));
  }
  return style;
}
