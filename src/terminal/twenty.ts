import { Refusal } from '../game/refusal.js';
import { twentyGame } from '../twenty/game.js';
import type { Shelf } from '../twenty/shelf.js';
import type { Stumped, Twenty } from '../twenty/state.js';
import {
  disputeWords,
  endingWords,
  GIVE_UP,
  listingWords,
  promptWords,
  questionRequest,
} from '../twenty/words.js';
import type { Console } from './console.js';
import { converse, type Script, SOLE_PLAYER, yesOrNo } from './converse.js';

function teachingPrompt({ name, rival, dispute }: Stumped): string[] {
  if (dispute) return ['', ...disputeWords(dispute), 'teach anyway? [y/n] '];
  return name ? ['', ...questionRequest(name, rival), '', ''] : [`${GIVE_UP} `];
}

const script: Script<Twenty> = {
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
        throw new Refusal(`Please type a number from 1 to ${state.trees.length}.`);
      case 'ask':
        throw new Refusal('Please answer yes, no, not sure, back or stop.');
      case 'teach':
        throw new Refusal(state.dispute ? 'Please answer y or n.' : 'Please type something, or stop.');
      case 'again':
        return yesOrNo(text);
    }
  },
  // The original game says nothing after a lesson.
  narrate: (_before, after) =>
    after.phase === 'again' && after.ending.kind !== 'learned' ? [endingWords(after.ending)] : [],
};

export async function playTwenty(console: Console, shelf: Shelf, tree?: string): Promise<void> {
  const game = twentyGame(() => shelf);
  await converse(console, game, await game.begin(SOLE_PLAYER, tree), script);
}
