import { t } from '../../i18n/message.js';
import { pageButtons, pageOf } from '../paging.js';
import { type Button, type Line, line, small, type View } from '../view.js';
import { attemptsOf, type Round } from './round.js';
import { attemptLine } from './round-view.js';
import type { Adviser } from './solver/advise.js';

const GUESSES_PER_PAGE = 10;

type ReviewAction = `review:${number}`;

export function reviewButtons(round?: Round): Button<ReviewAction>[] {
  return round?.guesses.length ? [{ action: 'review:0', label: t('review.title') }] : [];
}

/** For each guess: how many numbers were left when it was made, and what the solver would have played. */
export async function review(
  round: Round,
  wanted: number,
  { advise, reviewRows = GUESSES_PER_PAGE }: { advise: Adviser; reviewRows?: number },
): Promise<View<ReviewAction>> {
  const attempts = attemptsOf(round);
  const page = pageOf(attempts, reviewRows, wanted);
  const rows: Line[] = [];
  // One at a time, so that other games' hints can go in between.
  for (const [index, attempt] of page.items.entries()) {
    const { guess = '', fits } = await advise(round.secret.length, attempts.slice(0, page.offset + index));
    const left = fits === undefined ? [] : [t('review.left', { count: fits }), ' '];
    const verdict = t(guess === attempt.guess ? 'review.same' : 'review.other', { guess });
    rows.push(attemptLine(attempt), small(...left, verdict));
  }
  return {
    lines: [line({ strong: ['🔎 ', t('review.title')] }), ...rows],
    controls: [pageButtons<ReviewAction>(page, (number) => `review:${number}`)],
  };
}
