import { UserError } from '../../i18n/user-error.js';
import type { Game, Move, Outcome, Player } from '../game.js';
import { bare, readDigits, readWord } from '../typed-text.js';
import type { BagelsDependencies } from './dependencies.js';
import { playGuess, readGuess, roundEvents, withHint } from './guessing.js';
import { DIGITS, randomNumber } from './number.js';
import { isCracked, nextGuess, playReverse, type Reverse, readReverse } from './reverse.js';
import { review } from './review.js';
import { isFinished, newRound, type Round, winnerOf } from './round.js';
import { type Bagels, type BagelsMode, bagelsSchema, isBetweenRounds } from './state.js';
import { NO_GAMES, withGame } from './totals.js';
import { farewell, showBagels } from './view.js';

export interface BagelsGame extends Game<Bagels> {
  /** With no length given, the game begins by asking for one. */
  begin(player: Player, mode: BagelsMode, digits?: number): Promise<Bagels>;
}

const TYPED_ACTIONS = new Map([
  ['hint', 'hint'],
  ['give up', 'give-up'],
]);

function hasSay({ starter, regulars }: Bagels, player: Player): boolean {
  return player.id === starter || regulars.includes(player.id);
}

function read(state: Bagels, text: string, player: Player): Move | undefined {
  const { round, reverse, starter } = state;
  if (round && !isFinished(round)) {
    const action = player.id === starter ? TYPED_ACTIONS.get(bare(text)) : undefined;
    return action ? { action } : readGuess(round, text);
  }
  if (!hasSay(state, player)) return undefined;
  if (isBetweenRounds(state)) {
    const word = readWord(text);
    return word === 'yes' || word === 'no' ? { action: word } : undefined;
  }
  if (reverse) return readReverse(reverse, text);
  const digits = readDigits(text);
  return digits && DIGITS.includes(digits) ? { action: digits } : undefined;
}

async function startRound(state: Bagels, digits: number, dependencies: BagelsDependencies): Promise<Bagels> {
  return state.mode === 'classic'
    ? { ...state, round: newRound(randomNumber(digits, dependencies.random)) }
    : { ...state, reverse: await nextGuess(digits, [], dependencies.advise) };
}

function withRound(state: Bagels, round: Round): Outcome<Bagels> {
  if (!isFinished(round)) return { state: { ...state, round } };
  const totals = winnerOf(round) ? withGame(state.totals, round.guesses.length) : state.totals;
  const regulars = [...new Set(round.guesses.map(({ by }) => by))];
  return { state: { ...state, round, totals, regulars }, statEvents: roundEvents(round) };
}

function withReverse(state: Bagels, reverse: Reverse): Bagels {
  const totals = isCracked(reverse) ? withGame(state.totals, reverse.attempts.length) : state.totals;
  return { ...state, reverse, totals };
}

async function playClassic(
  state: Bagels,
  round: Round,
  move: Move,
  player: Player,
  dependencies: BagelsDependencies,
): Promise<Outcome<Bagels>> {
  if (move.action === 'hint')
    return { ...withRound(state, await withHint(round, dependencies)), sameQuestion: true };
  if (move.action === 'give-up') {
    if (player.id !== state.starter && !player.isModerator) {
      throw new UserError('Only the player who started this game, or a moderator, can give up.');
    }
    const { statEvents, ...outcome } = withRound(state, { ...round, gaveUp: true });
    return { ...outcome, statEvents: statEvents?.filter((event) => event.player === player.id) };
  }
  const { state: next, ...outcome } = playGuess(round, move, player.id, dependencies.allowRepeats);
  return next ? { ...outcome, ...withRound(state, next) } : outcome;
}

async function play(
  state: Bagels,
  move: Move,
  player: Player,
  dependencies: BagelsDependencies,
): Promise<Outcome<Bagels>> {
  const { round, reverse } = state;
  const { action } = move;
  if (round && !isFinished(round)) return playClassic(state, round, move, player, dependencies);
  if (round && action === 'review')
    return { aside: () => review(round, Number(move.values?.[0]), dependencies) };

  const isLeaving = action === 'no' || action === 'stop';
  const isAllowed = isLeaving ? player.isModerator : state.mode === 'classic';
  if (!isAllowed && !hasSay(state, player)) {
    throw new UserError('That is up to whoever is playing this game. Start your own with /bagels.');
  }
  if (isLeaving) return { farewell: farewell(state) };
  if (isBetweenRounds(state)) {
    return action === 'yes' ? { state: { ...state, round: undefined, reverse: undefined } } : {};
  }
  if (!reverse)
    return DIGITS.includes(action) ? { state: await startRound(state, Number(action), dependencies) } : {};
  const { state: next, ...outcome } = await playReverse(reverse, move, dependencies.advise);
  return { ...outcome, state: next && withReverse(state, next) };
}

export function bagelsGame(dependencies: BagelsDependencies): BagelsGame {
  return {
    name: 'bagels',
    schema: bagelsSchema,
    async begin(player, mode, digits) {
      const state = { starter: player.id, mode, totals: NO_GAMES, regulars: [] };
      return digits ? startRound(state, digits, dependencies) : state;
    },
    read,
    play: (state, move, player) => play(state, move, player, dependencies),
    show: showBagels,
    isResting: isBetweenRounds,
    abandon(state) {
      if (!state.round || isFinished(state.round)) return { farewell: farewell(state), statEvents: [] };
      const round = { ...state.round, gaveUp: true };
      // A passer-by who tried a guess has not walked away from anything.
      const statEvents = roundEvents(round).filter(({ player }) => player === state.starter);
      return { farewell: farewell({ ...state, round }, true), statEvents };
    },
  };
}
