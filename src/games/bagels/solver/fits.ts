import type { Attempt } from '../clue.js';
import { anagramKey, BLANK, type Code, fromText, groupBy, join, wrongDigits } from './code.js';
import { type Block, blocksWithFermis } from './halves.js';
import { Reservoir, seededRandom } from './sampling.js';

export interface Fits {
  count: number;
  /** All the numbers that fit, or a uniform sample when there are too many. */
  sample: Code[];
}

/** What a clue says about the digits of the secret, whatever their order. */
interface DigitRule {
  guess: Code;
  wrong: number;
}

const SAMPLE_SEED = 20_260_101;

/** Counts and samples the numbers that fit the clues, without listing them. */
export function findFits(digits: number, history: readonly Attempt[], sampleSize: number): Fits {
  const rules = digitRules(digits, history);
  const reservoir = new Reservoir<Code>(sampleSize, seededRandom(SAMPLE_SEED));
  for (const block of blocksWithFermis(digits, history)) offerFits(block, rules, reservoir);
  return { count: reservoir.offered, sample: reservoir.items };
}

/** Guesses that rearrange one another and agree give a single rule, which keeps long histories cheap. */
function digitRules(digits: number, history: readonly Attempt[]): DigitRule[] {
  const rules = history.map(({ guess, clue }) => ({
    guess: fromText(guess),
    wrong: digits - clue.fermi - clue.pica,
  }));
  return [...new Map(rules.map((rule) => [`${anagramKey(rule.guess)} ${rule.wrong}`, rule])).values()];
}

/** Rules ignore order, so one number speaks for all the anagrams of its two halves. */
function offerFits(block: Block, rules: readonly DigitRule[], reservoir: Reservoir<Code>): void {
  const rightAnagrams = anagramGroups(block.rights);
  for (const lefts of anagramGroups(block.lefts)) {
    for (const rights of rightAnagrams) {
      if (obeys(lefts[0] ?? BLANK, rights[0] ?? BLANK, rules)) offerAll({ lefts, rights }, reservoir);
    }
  }
}

function anagramGroups(halves: readonly Code[]): Code[][] {
  return [...groupBy(halves, anagramKey).values()];
}

function obeys(left: Code, right: Code, rules: readonly DigitRule[]): boolean {
  const secret = join(left, right);
  for (const { guess, wrong } of rules) {
    if (wrongDigits(secret, guess) !== wrong) return false;
  }
  return true;
}

function offerAll({ lefts, rights }: Block, reservoir: Reservoir<Code>): void {
  reservoir.offer(lefts.length * rights.length, (index) =>
    join(lefts[index % lefts.length] ?? BLANK, rights[Math.floor(index / lefts.length)] ?? BLANK),
  );
}
