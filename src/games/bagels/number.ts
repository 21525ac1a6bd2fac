import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { readDigits } from '../typed-text.js';

export const DIGITS = [...'123456789'];

/** A whole number from 0 up to, but not including, the limit. */
export type Random = (limit: number) => number;

export function randomNumber(digits: number, random: Random): string {
  return Array.from({ length: digits }, () => random(DIGITS.length) + 1).join('');
}

/** The number in this text, or a UserError that says why it cannot be played. */
export function legalNumber(text: string, digits: number): string {
  const number = readDigits(text);
  if (!number) throw new UserError(t('bagels.only-digits'));
  if (number.length !== digits)
    throw new UserError(t('bagels.wrong-length', { digits, given: number.length }));
  if (number.includes('0')) throw new UserError(t('bagels.no-zeros'));
  return number;
}
