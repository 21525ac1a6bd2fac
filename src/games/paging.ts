import { t } from '../i18n/message.js';
import type { Button, RouteLink } from './view.js';

export interface Page<Item> {
  items: Item[];
  /** The position of the first item in the whole list. */
  offset: number;
  number: number;
  total: number;
}

/** A page number past either end gives the nearest page. */
export function pageOf<Item>(all: readonly Item[], size: number, wanted: number): Page<Item> {
  const total = Math.max(1, Math.ceil(all.length / size));
  const number = Math.min(Math.max(wanted || 0, 0), total - 1);
  const offset = number * size;
  return { items: all.slice(offset, offset + size), offset, number, total };
}

export function pageButtons<Action extends string = never>(
  { number, total }: Page<unknown>,
  goTo: (page: number) => NoInfer<Action> | RouteLink,
): Button<Action>[] {
  if (total === 1) return [];
  return [
    { action: goTo(number - 1), label: t('common.previous'), disabled: number === 0 },
    { action: goTo(number + 1), label: t('common.next'), disabled: number === total - 1 },
  ];
}
