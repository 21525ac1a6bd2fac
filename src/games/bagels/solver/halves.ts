import type { Attempt } from '../clue.js';
import { BLANK, type Code, everyCode, fromText, groupBy, wrongPlaces } from './code.js';

/** Stands for every number made of one of these left halves and one of these right halves. */
export interface Block {
  lefts: Code[];
  rights: Code[];
}

/** Groups the halves of one block by the fermis that they earn against one guess. */
type Sorter = (halves: Code[]) => Map<number, Code[]>;

/**
 * The numbers that earn the right count of fermis from every guess. Fermis add up across halves, so nine
 * digits take 9^4 + 9^5 halves instead of 9^9 numbers.
 */
export function blocksWithFermis(digits: number, history: readonly Attempt[]): Block[] {
  const middle = Math.floor(digits / 2);
  const leftSorterFor = sorters(0, middle);
  const rightSorterFor = sorters(middle, digits);
  let blocks: Block[] = [{ lefts: everyCode(0, middle), rights: everyCode(middle, digits) }];
  for (const { guess, clue } of history) {
    const sortLefts = leftSorterFor(guess);
    const sortRights = rightSorterFor(guess);
    const refined: Block[] = [];
    for (const block of blocks) {
      const rightsByFermis = sortRights(block.rights);
      for (const [leftFermis, lefts] of sortLefts(block.lefts)) {
        const rights = rightsByFermis.get(clue.fermi - leftFermis);
        if (rights) refined.push({ lefts, rights });
      }
    }
    blocks = refined;
  }
  return blocks;
}

/** A half-guess seen before cannot split a block again. Skipping it keeps long, repetitive histories cheap. */
function sorters(start: number, end: number): (guess: string) => Sorter {
  const seen = new Set<string>();
  return (guess) => {
    const code = fromText(guess);
    const fermisOf = (half: Code): number => guess.length - wrongPlaces(half, code);
    const halfGuess = guess.slice(start, end);
    if (seen.has(halfGuess)) return (halves) => new Map([[fermisOf(halves[0] ?? BLANK), halves]]);
    seen.add(halfGuess);
    return (halves) => groupBy(halves, fermisOf);
  };
}
