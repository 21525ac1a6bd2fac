import { clueWords, MAX_DIGITS } from '../games/bagels/clue.js';
import { bagelsGame } from '../games/bagels/game.js';
import type { BagelsMove } from '../games/bagels/moves.js';
import type { Random } from '../games/bagels/number.js';
import { verdictMessages } from '../games/bagels/reverse-view.js';
import { attemptsOf, isFinished, type Round } from '../games/bagels/round.js';
import { hintMessage, resultMessage } from '../games/bagels/round-view.js';
import type { Adviser } from '../games/bagels/solver/advise.js';
import { type Bagels, type BagelsMode, isBetweenRounds } from '../games/bagels/state.js';
import { totalsMessages } from '../games/bagels/totals.js';
import { bare } from '../games/typed-text.js';
import { type Text, t } from '../i18n/message.js';
import { plainText } from '../i18n/translate.js';
import { UserError } from '../i18n/user-error.js';
import type { Console } from './console.js';
import { runGameLoop, type Script, SOLE_PLAYER, yesOrNo } from './game-loop.js';

const advise: Adviser = async (digits, history) =>
  (await import('../games/bagels/solver/advise.js')).advise(digits, history);

/** The original log has an empty line before everything. */
function spaced(...lines: Text[]): string[] {
  return lines.flatMap((line) => ['', plainText(line)]);
}

function question(state: Bagels): Text[] {
  const { round, reverse } = state;
  if (isBetweenRounds(state)) return [t('bagels.play-again')];
  if (round) return [t('bagels.your-guess')];
  if (!reverse) return [t('bagels.how-many-digits')];
  const { guess } = reverse;
  return guess ? [t('reverse.my-guess', { guess }), t('terminal.your-clue')] : [t('reverse.nothing-fits')];
}

function roundNews(round: Round): Text[] {
  if (isFinished(round)) return [resultMessage(round)];
  if (round.hint) return [hintMessage(round.hint)];
  return attemptsOf(round, -1).map(({ clue }) => clueWords(clue));
}

const script: Script<Bagels, BagelsMove> = {
  prompt: (state) =>
    spaced(...question(state)).map((line, index, all) => (index === all.length - 1 ? `${line} ` : line)),
  readOther(state, text) {
    const { round, reverse } = state;
    if (isBetweenRounds(state))
      return round && bare(text) === 'review' ? { kind: 'review', page: 0 } : yesOrNo(text);
    if (round) return { kind: 'enter', text };
    if (!reverse) throw new UserError(t('terminal.need-number', { most: MAX_DIGITS }));
    if (!reverse.guess) return { kind: 'reveal', text };
    throw new UserError(t('terminal.need-clue'));
  },
  narrate(before, after) {
    const { round, reverse } = after;
    if (round) return spaced(...roundNews(round));
    if (reverse && isBetweenRounds(after)) return spaced(...verdictMessages(reverse));
    return reverse && !before.reverse ? spaced(t('reverse.think', { count: reverse.digits })) : [];
  },
};

export async function playBagels(console: Console, mode: BagelsMode, random: Random): Promise<void> {
  const game = bagelsGame({ random, advise, allowRepeats: true, reviewRows: Number.MAX_SAFE_INTEGER });
  console.say(
    ...plainText(t(mode === 'classic' ? 'terminal.welcome' : 'terminal.welcome-reverse')).split('\n'),
  );
  const last = await runGameLoop(console, game, await game.begin(SOLE_PLAYER, mode), script);
  if (last.totals.games > 0 || isBetweenRounds(last)) {
    console.say(...spaced(t('bagels.overall'), ...totalsMessages(last.totals)));
  }
}
