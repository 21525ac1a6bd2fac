import type { Dispute } from './lesson.js';
import { asked, guessOf, named } from './phrasing.js';
import type { Ending } from './state.js';
import type { Entry } from './tree.js';
import type { Listing } from './tree-source.js';

export const GIVE_UP = 'I give up: what were you thinking of?';

export function promptWords({ text, isQuestion }: Entry): string {
  return isQuestion ? text : guessOf(text);
}

export function listingWords({ name, comment }: Listing): string {
  return comment ? `${name} -- ${comment}` : name;
}

export function questionRequest(name: string, rival: string): [string, string] {
  return [
    'please type a question that has a yes answer',
    `for ${named(name)} and a no answer for ${named(rival)}`,
  ];
}

export function disputeWords({ name, question, mine, wasUnsure }: Dispute): [string, string, string] {
  const yours = wasUnsure ? 'You were not sure' : `You said ${mine === 'yes' ? 'no' : 'yes'}`;
  return [
    `I already know ${named(name)}. We disagree here:`,
    asked(question),
    `${yours}, and I would say ${mine}.`,
  ];
}

export function endingWords(ending: Ending): string {
  switch (ending.kind) {
    case 'won':
      return 'I win!!!';
    case 'learned':
      return `Thanks! I learned about ${named(ending.name)}.`;
    case 'queued':
      return 'Thanks! Your lesson is waiting for a moderator to review it.';
    case 'closed':
      return `I give up: you win! ${ending.reason}`;
    case 'skipped':
      return 'You win this one.';
    case 'replaced':
      return 'This tree was replaced while we were playing, so this round cannot go on.';
  }
}
