import { counted } from '../../i18n/text.js';
import { type Button, big, headed, type Line, line, small, type View, YES_NO } from '../view.js';
import { reverseResultLines, showReverse } from './reverse-view.js';
import type { Round } from './round.js';
import { DIGIT_ROWS, resultLines, showGuessing } from './round-view.js';
import { type Bagels, isBetweenRounds } from './state.js';
import { totalsWords } from './totals.js';
import { HOW_MANY_DIGITS, OVERALL_RESULTS, PLAY_AGAIN } from './words.js';

function heading({ mode, round, reverse, starter }: Bagels): Line {
  const digits = round?.secret.length ?? reverse?.digits;
  const length = digits ? ` · ${counted(digits, 'digit')}` : '';
  if (mode === 'classic') return line({ strong: '🥯 Bagels' }, length);
  return line({ strong: '🥯 Reverse Bagels' }, `${length} · `, { user: starter });
}

export function reviewButtons(round?: Round): Button[] {
  return round?.guesses.length ? [{ action: 'review:0', label: 'Review' }] : [];
}

function lastRoundLines({ round, reverse }: Bagels): Line[] {
  if (round) return resultLines(round);
  return reverse ? reverseResultLines(reverse) : [];
}

function showPhase(state: Bagels): View {
  if (isBetweenRounds(state)) {
    return {
      lines: [...lastRoundLines(state), line({ strong: PLAY_AGAIN })],
      controls: [[...YES_NO, ...reviewButtons(state.round)]],
    };
  }
  if (state.round) return showGuessing(state.round, true);
  if (state.reverse) return showReverse(state.reverse);
  return {
    lines: [big(HOW_MANY_DIGITS), small('3 is a good start.')],
    controls: [...DIGIT_ROWS, [{ action: 'stop', label: 'Stop' }]],
    typing: 'Press a number, or type one.',
  };
}

export function showBagels(state: Bagels): View {
  return headed(showPhase(state), heading(state));
}

export function farewell(state: Bagels, wasStopped: boolean = !isBetweenRounds(state)): View {
  const { totals } = state;
  const results = [line({ strong: OVERALL_RESULTS }), ...totalsWords(totals).map((words) => line(words))];
  return {
    lines: [
      heading(state),
      ...(isBetweenRounds(state) ? lastRoundLines(state) : []),
      ...(wasStopped ? [line('Game stopped.')] : []),
      ...(wasStopped && totals.games === 0 ? [] : results),
      small('Start another game with /bagels.'),
    ],
  };
}
