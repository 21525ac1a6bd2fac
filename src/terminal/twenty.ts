import { twentyGame } from '../games/twenty/game.js';
import type { Stumped, Twenty, TwentyMove } from '../games/twenty/state.js';
import type { TreeSource } from '../games/twenty/tree-source.js';
import {
  disputeWords,
  endingWords,
  GIVE_UP,
  listingWords,
  promptWords,
  questionRequest,
} from '../games/twenty/words.js';
import { UserError } from '../i18n/user-error.js';
import type { Console } from './console.js';
import { runGameLoop, type Script, SOLE_PLAYER, yesOrNo } from './game-loop.js';

function teachingPrompt({ name, rival, dispute }: Stumped): string[] {
  if (dispute) return ['', ...disputeWords(dispute), 'teach anyway? [y/n] '];
  return name ? ['', ...questionRequest(name, rival), '', ''] : [`${GIVE_UP} `];
}

const script: Script<Twenty, TwentyMove> = {
  prompt(state) {
    switch (state.phase) {
      case 'pick': {
        const menu = state.trees.map((listing, index) => `${index + 1}.  ${listingWords(listing)}`);
        return [...menu, '', `which quiz [1--${menu.length}]:  `];
      }
      case 'ask':
        return [`${promptWords(state.prompt)} [yes/no] `];
      case 'teach':
        return teachingPrompt(state);
      case 'again':
        return ['', 'play again? [y/n] '];
    }
  },
  readOther(state, text) {
    switch (state.phase) {
      case 'pick':
        throw new UserError(`Please type a number from 1 to ${state.trees.length}.`);
      case 'ask':
        throw new UserError('Please answer yes, no, not sure, back or stop.');
      case 'teach':
        throw new UserError(state.dispute ? 'Please answer y or n.' : 'Please type something, or stop.');
      case 'again':
        return yesOrNo(text);
    }
  },
  // The original game says nothing after a lesson.
  narrate: (_before, after) =>
    after.phase === 'again' && after.ending.kind !== 'learned' ? [endingWords(after.ending)] : [],
};

export async function playTwenty(console: Console, source: TreeSource, tree?: string): Promise<void> {
  const game = twentyGame(() => source);
  await runGameLoop(console, game, await game.begin(SOLE_PLAYER, tree), script);
}
