import { z } from 'zod';
import { type Clock, DAY, dateOf, SECOND } from '../../config/time.js';
import { t } from '../../i18n/message.js';
import type { GameEvent } from '../events.js';
import { type ActionOf, type Game, type Outcome, type Player, UNCHANGED } from '../game.js';
import { big, headed, type Line, line, small, type View } from '../view.js';
import { playGuess, solvedEvents } from './guessing.js';
import { type GuessMove, isGuessMove, parseBagelsPress } from './moves.js';
import { review, reviewButtons } from './review.js';
import { attemptsOf, isFinished, newRound, roundSchema, winnerOf } from './round.js';
import { pegs, resultLines, showGuessing } from './round-view.js';
import type { Adviser } from './solver/advise.js';

export const DAILY_DIGITS = 4;
const ROWS_SHARED = 20;
const DOUBLE_CLICK = 10 * SECOND;

export const dailySchema = z.object({
  day: z.int(),
  round: roundSchema,
  streak: z.int().optional(),
  /** Give up was pressed, and waits to be confirmed. */
  isGivingUp: z.boolean().optional(),
  sharedAt: z.number().optional(),
});
export type Daily = z.infer<typeof dailySchema>;

type DailyMove =
  GuessMove | { kind: 'give-up' } | { kind: 'back' } | { kind: 'share' } | { kind: 'review'; page: number };
type DailyOutcome = Outcome<Daily, ActionOf<DailyMove>>;

export interface DailyDependencies {
  advise: Adviser;
  now: Clock;
  secretOf(day: number): Promise<string>;
  /** The player's streak, counting this day as won. */
  streakWith(player: string, day: number): Promise<number>;
}

export interface DailyGame extends Game<Daily, DailyMove> {
  begin(day: number): Promise<Daily>;
}

function heading(day: number): Line {
  return line({ strong: ['📅 ', t('daily.title')] }, ` · ${dateOf(day)}`);
}

function streakLines({ streak }: Daily): Line[] {
  return streak ? [line('🔥 ', t('daily.streak', { days: streak }))] : [];
}

function show(state: Daily): View<ActionOf<DailyMove>> {
  const { day, round } = state;
  if (state.isGivingUp) {
    return {
      lines: [heading(day), big(t('daily.confirm')), line(t('daily.confirm-cost'))],
      controls: [
        [
          { action: 'back', label: t('daily.keep-playing'), tone: 'main' },
          { action: 'give-up', label: t('bagels.give-up'), tone: 'bad' },
        ],
      ],
    };
  }
  if (!isFinished(round)) return headed(showGuessing<never>(round, []), heading(day));
  const next = small(t('daily.next', { time: { time: (day + 1) * DAY } }));
  return {
    lines: [heading(day), ...resultLines(round), ...streakLines(state), next],
    controls: [[{ action: 'share', label: t('daily.share'), tone: 'main' }, ...reviewButtons(round)]],
  };
}

function grid(state: Daily, { name }: Player): View {
  const { day, round } = state;
  const rows = attemptsOf(round).map(({ clue }) =>
    line(pegs(clue), '➖'.repeat(DAILY_DIGITS - clue.fermi - clue.pica)),
  );
  return {
    lines: [
      heading(day),
      line(t(winnerOf(round) ? 'daily.solved-by' : 'daily.given-up-by', { name, count: rows.length })),
      ...(rows.length > ROWS_SHARED ? [line('…')] : []),
      ...rows.slice(-ROWS_SHARED),
      ...streakLines(state),
      small(t('daily.grid-legend')),
    ],
  };
}

/** The result as it enters a server's daily leaderboard. */
function placing({ day, round, streak }: Daily): GameEvent[] {
  const player = winnerOf(round);
  return player && streak ? [{ kind: 'daily', player, day, guesses: round.guesses.length, streak }] : [];
}

/** Sharing in a server enters its leaderboard, with the streak as it is now. */
async function share(
  state: Daily,
  player: Player,
  { now, streakWith }: DailyDependencies,
): Promise<DailyOutcome> {
  if (now() - (state.sharedAt ?? 0) < DOUBLE_CLICK) return UNCHANGED;
  const streak = state.streak && (await streakWith(player.id, state.day));
  const events = placing({ ...state, streak });
  return { kind: 'announcement', view: grid(state, player), state: { ...state, sharedAt: now() }, events };
}

async function play(
  state: Daily,
  move: DailyMove,
  player: Player,
  dependencies: DailyDependencies,
): Promise<DailyOutcome> {
  const { day, round } = state;
  if (isFinished(round)) {
    if (move.kind === 'review')
      return { kind: 'privateReply', view: () => review(round, move.page, dependencies) };
    return move.kind === 'share' ? share(state, player, dependencies) : UNCHANGED;
  }
  if (move.kind === 'back') return { kind: 'advanced', state: { day, round } };
  if (move.kind === 'give-up') {
    const next = state.isGivingUp
      ? { day, round: { ...round, gaveUp: true } }
      : { day, round, isGivingUp: true };
    return { kind: 'advanced', state: next };
  }
  if (!isGuessMove(move)) return UNCHANGED;
  const outcome = playGuess(round, move, player.id);
  if (outcome.kind !== 'round') return outcome;
  if (!winnerOf(outcome.round))
    return { kind: 'updated', state: { day, round: outcome.round }, notice: outcome.notice };

  const won = { day, round: outcome.round, streak: await dependencies.streakWith(player.id, day) };
  // Not ranked by mean: anyone who has played can give the number away.
  return { kind: 'advanced', state: won, events: [...solvedEvents(won.round), ...placing(won)] };
}

function parsePress(action: string, values: string[]): DailyMove | undefined {
  if (action === 'share') return { kind: action };
  const move = parseBagelsPress(action, values);
  const isOffered =
    move && (isGuessMove(move) || move.kind === 'give-up' || move.kind === 'back' || move.kind === 'review');
  return isOffered ? move : undefined;
}

export function dailyGame(dependencies: DailyDependencies): DailyGame {
  return {
    begin: async (day) => ({ day, round: newRound(await dependencies.secretOf(day)) }),
    parsePress,
    parseText: () => undefined,
    whyNot: () => undefined,
    play: (state, move, player) => play(state, move, player, dependencies),
    show,
    // One go each: a daily is never replaced.
    isResting: () => false,
    abandon: (state) => ({ farewell: { lines: show(state).lines }, events: [] }),
  };
}
