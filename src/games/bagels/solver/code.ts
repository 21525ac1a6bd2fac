import type { Clue } from '../clue.js';

export const DIGIT_VALUES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * A number packed for scoring: each field holds five 5-bit lanes, so one integer operation compares five
 * places or five digit counts. A blank place is 0, which lets a code stand for part of a number.
 */
export interface Code {
  readonly earlyPlaces: number;
  readonly latePlaces: number;
  readonly lowCounts: number;
  readonly highCounts: number;
}

const LANES = 5;
const LANE_BITS = 5;
const LANE_MASK = 0b11111;
const ONES = 0b00001_00001_00001_00001_00001;
const TOP_BITS = ONES << 4;

export const BLANK: Code = { earlyPlaces: 0, latePlaces: 0, lowCounts: 0, highCounts: 0 };

/** Joins two codes that fill different places. */
export function join(one: Code, other: Code): Code {
  return {
    earlyPlaces: one.earlyPlaces + other.earlyPlaces,
    latePlaces: one.latePlaces + other.latePlaces,
    lowCounts: one.lowCounts + other.lowCounts,
    highCounts: one.highCounts + other.highCounts,
  };
}

function digitInPlace(digit: number, place: number): Code {
  const placed = digit << ((place % LANES) * LANE_BITS);
  const counted = 1 << (((digit - 1) % LANES) * LANE_BITS);
  return {
    earlyPlaces: place < LANES ? placed : 0,
    latePlaces: place < LANES ? 0 : placed,
    lowCounts: digit <= LANES ? counted : 0,
    highCounts: digit <= LANES ? 0 : counted,
  };
}

export function pack(digits: readonly number[]): Code {
  return digits.map(digitInPlace).reduce(join, BLANK);
}

export function unpack(code: Code): number[] {
  const digits: number[] = [];
  for (let word of [code.earlyPlaces, code.latePlaces]) {
    for (; word > 0; word >>= LANE_BITS) digits.push(word & LANE_MASK);
  }
  return digits;
}

export function fromText(text: string): Code {
  return pack([...text].map(Number));
}

export function toText(code: Code): string {
  return unpack(code).join('');
}

/** Every way to fill the places from `start` up to but not including `end`, in numeric order. */
export function everyCode(start: number, end: number): Code[] {
  if (start === end) return [BLANK];
  const rests = everyCode(start + 1, end);
  const codes: Code[] = [];
  for (const first of DIGIT_VALUES.map((digit) => digitInPlace(digit, start))) {
    for (const rest of rests) codes.push(join(first, rest));
  }
  return codes;
}

/** Equal for two codes exactly when one is a rearrangement of the other. */
export function anagramKey(code: Code): number {
  return code.highCounts * 2 ** (LANES * LANE_BITS) + code.lowCounts;
}

/** Multiplying by ONES gathers the total in the top lane. */
function sumLanes(word: number): number {
  return (Math.imul(word, ONES) >> ((LANES - 1) * LANE_BITS)) & LANE_MASK;
}

/** 1 in each lane that differs: adding 15 carries into the top bit of any lane that is not 0. */
function differingLanes(one: number, other: number): number {
  return (((one ^ other) + (TOP_BITS - ONES)) & TOP_BITS) >> 4;
}

/** max(one - other, 0) in each lane: a lane that would go negative borrows its own top bit. */
function excessLanes(one: number, other: number): number {
  const difference = (one | TOP_BITS) - other;
  const unborrowed = difference & TOP_BITS;
  return difference & (unborrowed - (unborrowed >> 4));
}

/** The places of the guess that earn no fermi. */
export function wrongPlaces(secret: Code, guess: Code): number {
  return sumLanes(
    differingLanes(secret.earlyPlaces, guess.earlyPlaces) +
      differingLanes(secret.latePlaces, guess.latePlaces),
  );
}

/** The digits of the guess that earn neither a fermi nor a pica. */
export function wrongDigits(secret: Code, guess: Code): number {
  return sumLanes(
    excessLanes(guess.lowCounts, secret.lowCounts) + excessLanes(guess.highCounts, secret.highCounts),
  );
}

export const WINNING_KEY = 0;
export const CLUE_KEYS = 100;

/** The clue as a small array index. */
export function clueKey(secret: Code, guess: Code): number {
  return wrongPlaces(secret, guess) * 10 + wrongDigits(secret, guess);
}

export function clueFromKey(key: number, digits: number): Clue {
  const misses = Math.floor(key / 10);
  return { fermi: digits - misses, pica: misses - (key % 10) };
}

/** Stands in for Map.groupBy, which Node 20 lacks. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
