import { groupBy } from '../groups.js';
import { applyFormula, FORMULA_SIZE, ownShare, similarShare, TOP_LEVEL } from './cells.js';
import type { Learned, PlayedGame, Reliability } from './learned.js';
import { packedCell } from './model.js';
import { questionIn, yesShareIn } from './played-game.js';

// Learns how far people's answers to each question follow the table, over all things at once. It fits three
// corrections to the question's formula by ridge regression: to the chance of a yes where the table says no, to
// that where it says yes, and to the pull of similar things.

type Triple = [number, number, number];

/** The sums are three equations, each of three coefficients and a right side, and then the number of players. */
const PLAYERS_AT = 12;

/** How many answers it takes to move a correction halfway. */
const QUESTION_RIDGE: Triple = [2, 2, 1];
const TABLE_RIDGE: Triple = [100, 100, 30];

/** The most answers that one player's games can count as. */
const PLAYER_LIMIT_FOR_QUESTION = 1;
const PLAYER_LIMIT_FOR_TABLE = 20;

/** The people who played last are the likeliest to play next, so their way of answering counts for more. */
const OLD_GAME_WEIGHT = 0.25;

function addAnswer(sums: number[], cell: number, error: number, weight: number): void {
  const yes = ownShare(cell);
  const no = 1 - yes;
  const pull = similarShare(cell) - yes;
  const addEquation = (at: number, scaled: number): void => {
    sums[at] = (sums[at] ?? 0) + scaled * no;
    sums[at + 1] = (sums[at + 1] ?? 0) + scaled * yes;
    sums[at + 2] = (sums[at + 2] ?? 0) + scaled * pull;
    sums[at + 3] = (sums[at + 3] ?? 0) + scaled * error;
  };
  addEquation(0, weight * no);
  addEquation(4, weight * yes);
  addEquation(8, weight * pull);
}

/** Adds one player's games to the sums, or with a sign of -1 takes them out. */
function addGames(
  { changed }: Learned,
  { sums }: Reliability,
  games: readonly PlayedGame[],
  sign: number,
): void {
  const { formulas, thingIds, questionIds } = changed.base;
  const sumsOf = (slot: number | 'table'): number[] => {
    if (!sums.has(slot)) sums.set(slot, new Array(PLAYERS_AT + 1).fill(0));
    return sums.get(slot) ?? [];
  };
  // Only the table's own cells say anything of how far it can be trusted.
  const isInTable = (thing: number, question: number): boolean =>
    thing < thingIds.length && question < questionIds.length && !changed.cells.get(thing)?.has(question);
  const answers = games.flatMap((game) =>
    game.replies
      .filter((reply) => isInTable(game.thing, questionIn(reply)))
      .map((reply) => ({ game, reply })),
  );
  const countPlayer = (slot: number[]): void => {
    slot[PLAYERS_AT] = (slot[PLAYERS_AT] ?? 0) + sign;
  };
  if (answers.length > 0) countPlayer(sumsOf('table'));
  const tableShare = Math.min(1, PLAYER_LIMIT_FOR_TABLE / answers.length);
  for (const [question, own] of groupBy(answers, ({ reply }) => questionIn(reply))) {
    countPlayer(sumsOf(question));
    const share = Math.min(1, PLAYER_LIMIT_FOR_QUESTION / own.length);
    for (const { game, reply } of own) {
      const cell = packedCell(changed.base, game.thing, question);
      const error = yesShareIn(reply) - applyFormula(formulas, question, cell);
      const weight = sign * game.trust * (game.isRecent ? 1 : OLD_GAME_WEIGHT);
      addAnswer(sumsOf(question), cell, error, share * weight);
      addAnswer(sumsOf('table'), cell, error, tableShare * weight);
    }
  }
}

/** Solves the equations by Gauss-Seidel steps. One player alone moves nothing, so the corrections are then `usual`. */
function solve(sums: readonly number[] | undefined, ridge: Triple, usual: Triple): Triple {
  const players = sums?.[PLAYERS_AT] ?? 0;
  if (!sums || players < 2) return usual;
  const fit: Triple = [...usual];
  for (let step = 0; step < 12; step++) {
    const row = step % 3;
    const at = 4 * row;
    const stiffness = ((ridge[row] ?? 0) * players) / (players - 1);
    const explained = (sums[at] ?? 0) * fit[0] + (sums[at + 1] ?? 0) * fit[1] + (sums[at + 2] ?? 0) * fit[2];
    const left = (sums[at + 3] ?? 0) - explained + stiffness * ((usual[row] ?? 0) - (fit[row] ?? 0));
    fit[row] = (fit[row] ?? 0) + left / ((sums[at + row] ?? 0) + stiffness);
  }
  return fit;
}

/** Notes that a game has come or gone. The formulas change at the next `updateFormulas`. */
export function noteGame(learned: Learned, game: PlayedGame, change: 'added' | 'removed'): void {
  learned.reliability ??= {
    sums: new Map(),
    counted: new Map(),
    pending: new Map(),
  };
  const { counted, pending } = learned.reliability;
  const { player } = game.result;
  const games = pending.get(player) ?? [...(counted.get(player) ?? [])];
  if (change === 'added') games.push(game);
  else games.splice(games.indexOf(game), 1);
  pending.set(player, games);
}

/** The work of `updateFormulas`, pausing after each player, for when thousands of games have been loaded. */
export function* formulaUpdates(learned: Learned): Generator<void> {
  if (!learned.reliability) return;
  const { sums, counted, pending } = learned.reliability;
  // The first player alone moves nothing, so their games can wait for a second.
  if (counted.size === 0 && pending.size <= 1) return;
  for (const [player, games] of pending) {
    addGames(learned, learned.reliability, counted.get(player) ?? [], -1);
    addGames(learned, learned.reliability, games, 1);
    if (games.length) counted.set(player, games);
    else counted.delete(player);
    yield;
  }
  pending.clear();

  const { questionIds, formulas: original } = learned.changed.base;
  const usual = solve(sums.get('table'), TABLE_RIDGE, [0, 0, 0]);
  if (learned.formulas === original) learned.formulas = original.slice();
  for (let question = 0, at = 0; question < questionIds.length; question++, at += FORMULA_SIZE) {
    const [whereNo, whereYes, pull] = solve(sums.get(question), QUESTION_RIDGE, usual);
    learned.formulas[at] = (original[at] ?? 0) + whereNo;
    learned.formulas[at + 1] = (original[at + 1] ?? 0) + (whereYes - whereNo - pull) / TOP_LEVEL;
    learned.formulas[at + 2] = (original[at + 2] ?? 0) + pull / TOP_LEVEL;
  }
}

/** Done just before formulas are used, so that loading many buckets counts each player once. */
export function updateFormulas(learned: Learned): void {
  if (learned.reliability?.pending.size) Array.from(formulaUpdates(learned));
}
