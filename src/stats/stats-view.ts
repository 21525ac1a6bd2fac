import { totalsMessages } from '../games/bagels/totals.js';
import { type Line, line, small, type View } from '../games/view.js';
import { counted, grouped } from '../i18n/text.js';
import { LAST_BAR, type LengthStats, type PlayerStats } from './player-stats.js';

const BAR_WIDTH = 12;

function barLines(lengths: LengthStats[]): Line[] {
  const wins = Array.from({ length: LAST_BAR }, (_unused, bar) =>
    lengths.reduce((sum, { spread }) => sum + (spread[bar] ?? 0), 0),
  );
  const most = Math.max(...wins);
  const bars = wins.map((count, bar) => {
    const label = `${bar + 1}${bar + 1 === LAST_BAR ? '+' : ''}`.padEnd(3, '·');
    return line({ code: label }, ` ${'█'.repeat(Math.ceil((count / most) * BAR_WIDTH))} ${grouped(count)}`);
  });
  return bars.slice(wins.findIndex(Boolean), wins.findLastIndex(Boolean) + 1);
}

function bagelsLines({ lengths }: PlayerStats): Line[] {
  const played = Object.entries(lengths).filter(([, { totals }]) => totals.games > 0);
  if (played.length === 0) return [small('No Bagels won here yet. Start with /bagels.')];
  return [
    ...played.flatMap(([digits, { totals }]) => [
      line({ strong: `🥯 ${counted(Number(digits), 'digit')}` }),
      line(
        ...totalsMessages(totals)
          .flatMap((figure) => [' · ', figure])
          .slice(1),
      ),
    ]),
    line({ strong: 'Wins by number of guesses' }),
    ...barLines(played.map(([, length]) => length)),
  ];
}

export function statsView(player: string, record: PlayerStats, streak: number): View {
  return {
    lines: [
      line({ strong: '📊 Stats' }, ' · ', { user: player }),
      ...bagelsLines(record),
      line(`🔥 Daily streak: ${counted(streak, 'day')}`),
      line(`🔮 Stumped me: ${counted(record.stumps, 'time')}`),
      line(`🎓 Lessons taught: ${grouped(record.lessons)}`),
    ],
  };
}
