import { type Span, type Text, t } from '../i18n/message.js';

/** What to show, in no front end's markup and in no language yet. `Action` is what its game's controls may carry. */
export interface View<Action extends string = never> {
  lines: Line[];
  controls?: Control<Action>[];
  /** An https link, which Discord fetches and shows under the lines. */
  picture?: string;
  /** An invitation to type, shown only where typing is heard. */
  typing?: Text;
}

export interface Line {
  spans: Span[];
  size?: 'big' | 'small';
}

/** A row of buttons, or a menu. */
export type Control<Action extends string = never> = Button<Action>[] | Menu<Action>;

/** Sends a control to a command's handler, not to a game: the route's name, then its arguments. */
export interface RouteLink {
  route: string[];
}

export interface Button<Action extends string = never> {
  action: Action | RouteLink;
  label: Text;
  tone?: 'main' | 'good' | 'bad';
  disabled?: boolean;
}

export interface Menu<Action extends string = never> {
  action: Action | RouteLink;
  placeholder: Text;
  options: { value: string; label: Text; description?: Text }[];
}

export interface Form<Action extends string = never> {
  action: Action | RouteLink;
  title: Text;
  fields: Field[];
}

export interface Field {
  label: Text;
  maxLength: number;
  description?: Text;
  value?: string;
  optional?: boolean;
}

export function line(...spans: Span[]): Line {
  return { spans };
}

export function big(...spans: Span[]): Line {
  return { spans, size: 'big' };
}

export function small(...spans: Span[]): Line {
  return { spans, size: 'small' };
}

/** A view of one line. */
export function note(...spans: Span[]): View {
  return { lines: [line(...spans)] };
}

export function headed<Action extends string>(view: View<Action>, ...above: Line[]): View<Action> {
  return above.length > 0 ? { ...view, lines: [...above, ...view.lines] } : view;
}

export const YES_NO: Button<'yes' | 'no'>[] = [
  { action: 'yes', label: t('common.yes'), tone: 'good' },
  { action: 'no', label: t('common.no'), tone: 'bad' },
];
export const BACK: Button<'back'> = { action: 'back', label: t('common.back') };
export const STOP: Button<'stop'> = { action: 'stop', label: t('common.stop') };
