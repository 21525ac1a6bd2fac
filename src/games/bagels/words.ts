import { counted } from '../../i18n/text.js';

export const HOW_MANY_DIGITS = 'How many digits this time?';
export const YOUR_GUESS = 'Your guess?';
export const PLAY_AGAIN = 'Do you want to play again?';
export const OVERALL_RESULTS = 'Overall results:';
export const LEGEND = 'fermi: right digit, right place · pica: right digit, wrong place · bagels: none right';

export function guessCount(guesses: number): string {
  return counted(guesses, 'guess', 'guesses');
}

export function fitCount(fits: number): string {
  return counted(fits, 'number still fits', 'numbers still fit');
}
