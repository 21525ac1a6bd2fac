import { clueWords, MAX_DIGITS } from '../games/bagels/clue.js';
import type { Adviser } from '../games/bagels/dependencies.js';
import { bagelsGame } from '../games/bagels/game.js';
import type { Random } from '../games/bagels/number.js';
import { myGuessWords, NOTHING_FITS, thinkOfWords, verdictWords } from '../games/bagels/reverse-view.js';
import { attemptsOf, isFinished, type Round } from '../games/bagels/round.js';
import { hintWords, resultWords } from '../games/bagels/round-view.js';
import { type Bagels, type BagelsMode, isBetweenRounds } from '../games/bagels/state.js';
import { totalsWords } from '../games/bagels/totals.js';
import { HOW_MANY_DIGITS, OVERALL_RESULTS, PLAY_AGAIN, YOUR_GUESS } from '../games/bagels/words.js';
import { bare } from '../games/typed-text.js';
import { UserError } from '../i18n/user-error.js';
import type { Console } from './console.js';
import { runGameLoop, type Script, SOLE_PLAYER, yesOrNo } from './game-loop.js';

const WELCOME: Record<BagelsMode, string[]> = {
  classic: [
    'Welcome to Bagels!',
    "I'll think up a number for you to guess.",
    'Each digit will be between 1 and 9.',
    'Try to guess my number, and I\'ll say "fermi"',
    'for each digit you get right and in the right',
    'place, and "pica" for each digit you get right',
    'that is in the wrong place.',
  ],
  reverse: [
    'Welcome to Bagels, in reverse!',
    'You think up a number, and I guess it.',
    'Say "fermi" for each digit in the right place,',
    '"pica" for each in the wrong place, or "bagels"',
    'for none. Say "back" to take a clue back.',
  ],
};

const advise: Adviser = async (digits, history) =>
  (await import('../games/bagels/solver/advise.js')).advise(digits, history);

/** The original log has an empty line before everything. */
function spaced(lines: string[]): string[] {
  return lines.flatMap((line) => ['', line]);
}

function question(state: Bagels): string[] {
  const { round, reverse } = state;
  if (isBetweenRounds(state)) return [`${PLAY_AGAIN} `];
  if (round) return [`${YOUR_GUESS} `];
  if (!reverse) return [`${HOW_MANY_DIGITS} `];
  return reverse.guess ? [myGuessWords(reverse.guess), 'Your clue? '] : [`${NOTHING_FITS} `];
}

function roundNews(round: Round): string[] {
  if (isFinished(round)) return [resultWords(round)];
  if (round.hint) return [hintWords(round.hint)];
  return attemptsOf(round, -1).map(({ clue }) => clueWords(clue));
}

const script: Script<Bagels> = {
  prompt: (state) => spaced(question(state)),
  readOther(state, text) {
    const { round, reverse } = state;
    if (isBetweenRounds(state))
      return round && bare(text) === 'review' ? { action: 'review' } : yesOrNo(text);
    if (round) return { action: 'enter', values: [text] };
    if (!reverse) throw new UserError(`Please type a number from 1 to ${MAX_DIGITS}.`);
    if (!reverse.guess) return { action: 'reveal', values: [text] };
    throw new UserError('Please type a clue, such as "fermi pica" or "bagels".');
  },
  narrate(before, after) {
    const { round, reverse } = after;
    if (round) return spaced(roundNews(round));
    if (reverse && isBetweenRounds(after)) return spaced(verdictWords(reverse));
    return reverse && !before.reverse ? spaced([thinkOfWords(reverse.digits)]) : [];
  },
};

export async function playBagels(console: Console, mode: BagelsMode, random: Random): Promise<void> {
  const game = bagelsGame({ random, advise, allowRepeats: true, reviewRows: Number.MAX_SAFE_INTEGER });
  console.say(...WELCOME[mode]);
  const last = await runGameLoop(console, game, await game.begin(SOLE_PLAYER, mode), script);
  if (last.totals.games > 0 || isBetweenRounds(last))
    console.say(...spaced([OVERALL_RESULTS, ...totalsWords(last.totals)]));
}
