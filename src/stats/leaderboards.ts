import { DIGITS } from '../games/bagels/number.js';
import { type Line, line, small, type View } from '../games/view.js';
import { counted } from '../i18n/text.js';
import { GIVE_UP_PENALTY, type PlayerStats } from './player-stats.js';
import { isAlive } from './streak.js';

const MIN_RANKED_GAMES = 5;
const PLACES_SHOWN = 10;
const PLACES_SHOWN_IN_ALL = 27;

interface Ranking {
  heading?: string;
  /** Lower is better. Undefined leaves the player out. */
  score(record: PlayerStats, today: number): number | undefined;
  words(score: number): string;
}

interface Leaderboard {
  title: string;
  rule: string;
  rankings: Ranking[];
}

function meanRanking(digits: string): Ranking {
  return {
    heading: counted(Number(digits), 'digit'),
    score({ lengths }) {
      const ranked = lengths[digits]?.ranked;
      return ranked && ranked.games >= MIN_RANKED_GAMES ? ranked.guesses / ranked.games : undefined;
    },
    words: (mean) => mean.toFixed(2),
  };
}

export const BOARDS = {
  daily: {
    title: "Today's daily",
    rule: 'Fewest guesses in /daily today.',
    rankings: [
      {
        score: ({ daily }, today) => (daily?.day === today ? daily.guesses : undefined),
        words: (score) => counted(score, 'guess', 'guesses'),
      },
    ],
  },
  streaks: {
    title: 'Streaks',
    rule: 'Most days in a row with /daily solved.',
    rankings: [
      {
        score: ({ daily }, today) => (daily && isAlive(daily.day, today) ? -daily.streak : undefined),
        words: (score) => counted(-score, 'day'),
      },
    ],
  },
  teachers: {
    title: 'Teachers',
    rule: 'Most lessons taught in /twenty pick.',
    rankings: [
      { score: ({ lessons }) => -lessons || undefined, words: (score) => counted(-score, 'lesson') },
    ],
  },
  mean: {
    title: 'Mean guesses',
    rule:
      `Solo /bagels without hints, ${MIN_RANKED_GAMES} games or more of one length. ` +
      `Giving up adds at least ${GIVE_UP_PENALTY} guesses.`,
    rankings: DIGITS.map(meanRanking),
  },
} satisfies Record<string, Leaderboard>;

export type BoardName = keyof typeof BOARDS;

interface Standing {
  player: string;
  score: number;
}

function standings(ranking: Ranking, players: [string, PlayerStats][], today: number): Standing[] {
  const ranked: Standing[] = [];
  for (const [player, record] of players) {
    const score = ranking.score(record, today);
    if (score !== undefined) ranked.push({ player, score });
  }
  return ranked.sort((one, other) => one.score - other.score);
}

function rankingLines(
  { heading, words }: Ranking,
  ranked: Standing[],
  shown: number,
  viewer: string,
): Line[] {
  const rows = ranked
    .filter(({ player }, index) => index < shown || player === viewer)
    .map(({ player, score }) => {
      const place = ranked.findIndex((other) => other.score === score) + 1;
      return line({ code: `${place}.` }, ' ', { user: player }, ` · ${words(score)}`);
    });
  return heading ? [line({ strong: heading }), ...rows] : rows;
}

/** The top of a board, and the viewer's own place when it is further down. Ties share a place. */
export function leaderboard(
  name: BoardName,
  players: [string, PlayerStats][],
  today: number,
  viewer: string,
): View {
  const { title, rule, rankings }: Leaderboard = BOARDS[name];
  const filled = rankings
    .map((ranking) => ({ ranking, ranked: standings(ranking, players, today) }))
    .filter(({ ranked }) => ranked.length > 0);
  const shown = Math.min(PLACES_SHOWN, Math.floor(PLACES_SHOWN_IN_ALL / filled.length));
  const rows = filled.flatMap(({ ranking, ranked }) => rankingLines(ranking, ranked, shown, viewer));
  return {
    lines: [
      line({ strong: `🏆 ${title}` }),
      small(rule),
      ...(rows.length > 0 ? rows : [line('Nobody is here yet. Be the first!')]),
    ],
  };
}
