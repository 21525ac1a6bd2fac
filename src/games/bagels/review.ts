import { counted } from '../../i18n/text.js';
import { pageButtons, pageOf } from '../paging.js';
import { type Line, line, small, type View } from '../view.js';
import type { BagelsDependencies } from './dependencies.js';
import { attemptsOf, type Round } from './round.js';
import { attemptLine } from './round-view.js';

const GUESSES_PER_PAGE = 10;

/** For each guess: how many numbers were left when it was made, and what the solver would have played. */
export async function review(
  round: Round,
  wanted: number,
  { advise, reviewRows = GUESSES_PER_PAGE }: Pick<BagelsDependencies, 'advise' | 'reviewRows'>,
): Promise<View> {
  const attempts = attemptsOf(round);
  const page = pageOf(attempts, reviewRows, wanted);
  const rows: Line[] = [];
  // One at a time, so that other games' hints can go in between.
  for (const [index, attempt] of page.items.entries()) {
    const { guess = '', fits } = await advise(round.secret.length, attempts.slice(0, page.offset + index));
    const left = fits === undefined ? '' : `${counted(fits, 'number was', 'numbers were')} left. `;
    const verdict = guess === attempt.guess ? 'The solver also plays ' : 'The solver would have played ';
    rows.push(attemptLine(attempt), small(left, verdict, { code: guess }));
  }
  return {
    lines: [line({ strong: '🔎 Review' }), ...rows],
    controls: [pageButtons(page, (number) => `review:${number}`)],
  };
}
