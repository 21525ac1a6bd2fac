import { z } from 'zod';
import { DAY, dateOf } from '../../config/time.js';
import { counted } from '../../i18n/text.js';
import type { Game, Move, Outcome, Player, StatEvent } from '../game.js';
import { headed, type Line, line, small, type View } from '../view.js';
import type { Adviser } from './dependencies.js';
import { playGuess, roundEvents } from './guessing.js';
import { review } from './review.js';
import { attemptsOf, isFinished, newRound, roundSchema, winnerOf } from './round.js';
import { pegs, resultLines, showGuessing } from './round-view.js';
import { reviewButtons } from './view.js';
import { guessCount } from './words.js';

export const DAILY_DIGITS = 4;
const ROWS_SHARED = 20;

const dailySchema = z.object({ day: z.int(), round: roundSchema, streak: z.int().optional() });
export type Daily = z.infer<typeof dailySchema>;

export interface DailyDependencies {
  advise: Adviser;
  secretOf(day: number): Promise<string>;
  /** The player's streak, counting this day as won. */
  streakWith(player: string, day: number): Promise<number>;
}

export interface DailyGame extends Game<Daily> {
  begin(day: number): Promise<Daily>;
}

function heading(day: number): Line {
  return line({ strong: '📅 Daily Bagels' }, ` · ${dateOf(day)}`);
}

function streakLines({ streak }: Daily): Line[] {
  return streak ? [line(`🔥 Streak: ${counted(streak, 'day')}`)] : [];
}

function show(state: Daily): View {
  const { day, round } = state;
  if (!isFinished(round)) return headed(showGuessing(round, false), heading(day));
  const next = small('The next number comes ', { time: (day + 1) * DAY }, '.');
  return {
    lines: [heading(day), ...resultLines(round), ...streakLines(state), next],
    controls: [[{ action: 'share', label: 'Share', tone: 'main' }, ...reviewButtons(round)]],
  };
}

function grid(state: Daily, player: string): View {
  const { day, round } = state;
  const result = winnerOf(round) ? 'solved it in' : 'gave up after';
  const rows = attemptsOf(round).map(({ clue }) =>
    line(pegs(clue), '➖'.repeat(DAILY_DIGITS - clue.fermi - clue.pica)),
  );
  return {
    lines: [
      heading(day),
      line({ user: player }, ` ${result} ${guessCount(rows.length)}`),
      ...(rows.length > ROWS_SHARED ? [line('…')] : []),
      ...rows.slice(-ROWS_SHARED),
      ...streakLines(state),
      small('🟩 fermi · 🟡 pica · Have your go with /daily.'),
    ],
  };
}

/** The result as it enters a server's daily leaderboard. */
function placing({ day, round, streak }: Daily): StatEvent[] {
  const player = winnerOf(round);
  return player && streak ? [{ kind: 'daily', player, day, guesses: round.guesses.length, streak }] : [];
}

async function play(
  state: Daily,
  move: Move,
  player: Player,
  dependencies: DailyDependencies,
): Promise<Outcome<Daily>> {
  const { day } = state;
  if (isFinished(state.round)) {
    if (move.action === 'share') {
      // Saving moves the board on, so a double click shares once. Sharing in a server enters its leaderboard,
      // with the streak as it is now, which later wins may have changed.
      const streak = state.streak && (await dependencies.streakWith(player.id, day));
      return { state, announcement: grid(state, player.id), statEvents: placing({ ...state, streak }) };
    }
    if (move.action !== 'review') return {};
    return { aside: () => review(state.round, Number(move.values?.[0]), dependencies) };
  }
  if (move.action === 'give-up') return { state: { day, round: { ...state.round, gaveUp: true } } };
  const { state: round, ...outcome } = playGuess(state.round, move, player.id);
  if (!round || !winnerOf(round)) return { ...outcome, state: round && { day, round } };

  const won = { day, round, streak: await dependencies.streakWith(player.id, day) };
  // Not ranked by mean: anyone who has played can give the number away.
  const solved = roundEvents(round).map((event) => ({ ...event, ranked: false }));
  return { state: won, statEvents: [...solved, ...placing(won)] };
}

export function dailyGame(dependencies: DailyDependencies): DailyGame {
  return {
    name: 'daily',
    schema: dailySchema,
    begin: async (day) => ({ day, round: newRound(await dependencies.secretOf(day)) }),
    read: () => undefined,
    play: (state, move, player) => play(state, move, player, dependencies),
    show,
    // One go each: a daily is never replaced.
    isResting: () => false,
    abandon: (state) => ({ farewell: show(state), statEvents: [] }),
  };
}
