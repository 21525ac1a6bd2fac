import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { isFamiliarWord } from '../wording/dictionary.js';
import type { Offer } from './question-index.js';
import { plain } from './reader.js';
import type { Indexes } from './understand.js';

const MAX_TERMS = 8;
const SHORTEST_FUZZY_TERM = 4;
/** A result that scores less than this share of the best is noise. */
const WORTH_OFFERING = 0.2;

/** Well-known things come before obscure ones, and every question counts as fairly well known. */
function boostOf(popularity: number | undefined): number {
  return popularity === undefined ? 1 : 0.5 + 0.05 * Math.log1p(Math.min(popularity, 100));
}

/** The questions and guesses that are nearest to `text`, best first. With `isUnfinished`, its last word may be cut short. */
export function nearest(text: string, indexes: Indexes, isUnfinished: boolean = false): Offer[] {
  const typed = plain(text);
  const found = indexes
    .flatMap((index) =>
      index.search
        .search(typed, {
          tokenize: (words) => index.reader.searchTerms(words).slice(0, MAX_TERMS),
          boost: { text: 2 },
          fuzzy: (term) =>
            term.length >= SHORTEST_FUZZY_TERM &&
            !(index.language === DEFAULT_LANGUAGE && isFamiliarWord(term)) &&
            0.25,
          prefix: (_term, place, terms) => isUnfinished && place === terms.length - 1,
        })
        .map(({ id, score }) => ({
          offer: index.offer(id),
          score: score * boostOf(index.thingOffered(id)?.popularity),
        })),
    )
    .sort((one, other) => other.score - one.score);
  const least = isUnfinished ? 0 : WORTH_OFFERING * (found[0]?.score ?? 0);
  return found.flatMap(({ offer, score }) => (offer && score >= least ? [offer] : []));
}
