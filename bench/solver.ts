import { type Attempt, MAX_DIGITS, possibleClues, score } from '../src/games/bagels/clue.js';
import { randomNumber } from '../src/games/bagels/number.js';
import { type Advice, advise } from '../src/games/bagels/solver/advise.js';
import { positionKey } from '../src/games/bagels/solver/book.js';
import { DIGIT_VALUES, everyCode, toText } from '../src/games/bagels/solver/code.js';
import { seededRandom } from '../src/games/bagels/solver/sampling.js';
import { shuffled } from './measure.js';

/** Mean guesses from icare4mm/mastermind-strategy (3 digits) and mikemag/Mastermind (the rest). */
const PUBLISHED: Record<number, number> = {
  2: 4.79,
  3: 4.933,
  4: 5.325,
  5: 5.807,
  6: 6.285,
  7: 6.808,
  8: 7.545,
};
/** Shorter lengths are played over all their secrets. */
const SAMPLED_GAMES: Record<number, number> = { 6: 5000, 7: 600, 8: 300, 9: 200 };
const ODD_HISTORY_LENGTHS = [1, 2, 3, 4, 6, 10, 500];
const ODD_SECRETS_PER_HABIT = 2;

const random = seededRandom(123_456_789);

/** Ways in which a person guesses and the solver does not. */
const HABITS: Record<string, (digits: number, turn: number) => string> = {
  anyNumber: (digits) => drawNumber(digits),
  oneDigitRepeated: (digits, turn) => String((turn % 9) + 1).repeat(digits),
  onesAndTwos: (digits) => drawNumber(digits, 2),
  shuffled: (digits) => shuffled(DIGIT_VALUES.slice(0, digits), random).join(''),
  countingUp: (digits, turn) => countFromOnes(digits, turn).join(''),
  countingFromTheLeft: (digits, turn) => countFromOnes(digits, turn).reverse().join(''),
};

function drawNumber(digits: number, highest: number = 9): string {
  return randomNumber(digits, () => Math.floor(random() * highest));
}

function countFromOnes(digits: number, steps: number): number[] {
  return [...steps.toString(9).padStart(digits, '0').slice(-digits)].map((digit) => Number(digit) + 1);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function largest(values: readonly number[]): number {
  return values.reduce((one, other) => Math.max(one, other));
}

function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

interface Move extends Advice {
  ms: number;
}

function timedMove(digits: number, history: readonly Attempt[]): Move {
  const start = performance.now();
  return { ...advise(digits, history), ms: performance.now() - start };
}

/** Advice is deterministic, so games share the moves of positions in `seen`. */
function play(secret: string, seen: Map<string, Move>): Move[] {
  const history: Attempt[] = [];
  const moves: Move[] = [];
  while (history.at(-1)?.guess !== secret) {
    const move = seen.get(positionKey(history)) ?? timedMove(secret.length, history);
    if (!move.guess) throw new Error(`The solver gave up on ${secret}`);
    seen.set(positionKey(history), move);
    moves.push(move);
    history.push({ guess: move.guess, clue: score(secret, move.guess) });
  }
  return moves;
}

function ownGames(digits: number): Record<string, number | string> {
  const sampled = SAMPLED_GAMES[digits];
  const secrets = sampled
    ? Array.from({ length: sampled }, () => drawNumber(digits))
    : everyCode(0, digits).map(toText);
  const seen = new Map<string, Move>();
  const games = secrets.map((secret) => play(secret, seen));
  const lengths = games.map((moves) => moves.length);
  const times = games.flat().map(({ ms }) => ms);
  return {
    games: games.length,
    guesses: times.length,
    mean: rounded(mean(lengths), 3),
    'standard error': sampled ? rounded(standardError(lengths), 3) : 0,
    published: PUBLISHED[digits] ?? '',
    worst: largest(lengths),
    'mean ms': rounded(mean(times), 1),
    'worst ms': slowest(games.flat()),
  };
}

function oddHistories(digits: number): Attempt[][] {
  const secrets = Array.from({ length: ODD_SECRETS_PER_HABIT }, () => drawNumber(digits));
  // The all-nines secret tells most habits nothing, which leaves the solver the most to sift.
  return [...secrets, '9'.repeat(digits)].flatMap((secret) =>
    Object.values(HABITS).flatMap((habit) =>
      ODD_HISTORY_LENGTHS.map((length) =>
        Array.from({ length }, (_, turn) => habit(digits, turn)).map((guess) => ({
          guess,
          clue: score(secret, guess),
        })),
      ),
    ),
  );
}

/** The last clue is the slowest one to get wrong: everything before it has to be sifted first. */
function withRandomLastClue(digits: number, history: readonly Attempt[]): Attempt[] {
  const clues = possibleClues(digits);
  const clue = clues[Math.floor(random() * clues.length)];
  const last = history.at(-1);
  return last && clue ? history.with(-1, { ...last, clue }) : [];
}

function slowest(moves: readonly Move[]): number {
  return rounded(largest(moves.map(({ ms }) => ms)), 1);
}

function humanGames(digits: number): Record<string, number> {
  const truthful = oddHistories(digits);
  const moves = [...truthful, ...truthful.map((history) => withRandomLastClue(digits, history))].map(
    (history) => timedMove(digits, history),
  );
  const odd = moves.filter(({ guess }) => guess);
  const contradictory = moves.filter(({ guess }) => !guess);
  return {
    odd: odd.length,
    'worst ms, odd': slowest(odd),
    contradictory: contradictory.length,
    'worst ms, contradictory': slowest(contradictory),
  };
}

function printByLength(title: string, measure: (digits: number) => object): void {
  const lengths = Array.from({ length: MAX_DIGITS }, (_, index) => index + 1);
  console.log(title);
  console.table(Object.fromEntries(lengths.map((digits) => [digits, measure(digits)])));
}

printByLength('Games played by the solver, by length', ownGames);
printByLength('Histories made by a person, by length', humanGames);
