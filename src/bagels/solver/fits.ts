import type { Attempt } from '../clue.js';
import { anagramKey, BLANK, type Code, everyCode, fromText, join, wrongDigits, wrongPlaces } from './code.js';
import { groupBy } from './group.js';
import { seededRandom } from './random.js';
import { Reservoir } from './reservoir.js';

export interface Fits {
  count: number;
  /** All the numbers that fit, or a uniform sample when there are too many. */
  sample: Code[];
}

/** Stands for every number made of one of these left halves and one of these right halves. */
interface Block {
  lefts: Code[];
  rights: Code[];
}

interface DigitRule {
  guess: Code;
  wrong: number;
}

const SAMPLE_SEED = 20_260_101;

/**
 * Finds the numbers that fit the clues by meeting in the middle, so nine digits take 9^4 + 9^5 halves
 * instead of 9^9 numbers. Fermis add up across halves, and fermis plus picas ignore order.
 */
export function findFits(digits: number, history: readonly Attempt[], sampleSize: number): Fits {
  const middle = Math.floor(digits / 2);
  let blocks: Block[] = [{ lefts: everyCode(0, middle), rights: everyCode(middle, digits) }];
  for (const { guess, clue } of history) {
    const code = fromText(guess);
    blocks = blocks.flatMap((block) => splitByFermis(block, code, clue.fermi, digits));
  }
  const rules = digitRules(digits, history);
  const reservoir = new Reservoir<Code>(sampleSize, seededRandom(SAMPLE_SEED));
  for (const block of blocks) offerFits(block, rules, reservoir);
  return { count: reservoir.offered, sample: reservoir.items };
}

/** Keeps the pairings whose halves earn `fermi` fermis between them. */
function splitByFermis({ lefts, rights }: Block, guess: Code, fermi: number, digits: number): Block[] {
  const fermisOf = (half: Code): number => digits - wrongPlaces(half, guess);
  const rightsByFermis = groupBy(rights, fermisOf);
  return [...groupBy(lefts, fermisOf)].flatMap(([leftFermis, group]) => {
    const partners = rightsByFermis.get(fermi - leftFermis);
    return partners ? [{ lefts: group, rights: partners }] : [];
  });
}

/** Guesses that rearrange one another and agree give a single rule, which keeps long histories cheap. */
function digitRules(digits: number, history: readonly Attempt[]): DigitRule[] {
  const rules = history.map(({ guess, clue }) => ({
    guess: fromText(guess),
    wrong: digits - clue.fermi - clue.pica,
  }));
  return [...new Map(rules.map((rule) => [`${anagramKey(rule.guess)} ${rule.wrong}`, rule])).values()];
}

/** Rearranging a half changes no rule's verdict, so one number speaks for all the anagrams of its halves. */
function offerFits(block: Block, rules: readonly DigitRule[], reservoir: Reservoir<Code>): void {
  const rightAnagrams = [...groupBy(block.rights, anagramKey).values()];
  for (const lefts of groupBy(block.lefts, anagramKey).values()) {
    for (const rights of rightAnagrams) {
      if (!obeys(join(lefts[0] ?? BLANK, rights[0] ?? BLANK), rules)) continue;
      reservoir.offer(lefts.length * rights.length, (index) =>
        join(lefts[index % lefts.length] ?? BLANK, rights[Math.floor(index / lefts.length)] ?? BLANK),
      );
    }
  }
}

function obeys(secret: Code, rules: readonly DigitRule[]): boolean {
  for (const { guess, wrong } of rules) {
    if (wrongDigits(secret, guess) !== wrong) return false;
  }
  return true;
}
