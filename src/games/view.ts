/** What to show, in no front end's markup. Every string is plain text, so escaping is the front end's job. */
export interface View {
  lines: Line[];
  controls?: Control[];
  /** An invitation to type, shown only where typing is heard. */
  typing?: string;
}

export type Span =
  | string
  | { strong: string }
  | { code: string }
  | { user: string }
  | { time: number }
  | { label: string; url: string };

export interface Line {
  spans: Span[];
  size?: 'big' | 'small';
}

/** A row of buttons, or a menu. */
export type Control = Button[] | Menu;

/** A `route` goes to a command's handler; any other action goes to the game that drew it. */
export type Action = string | { route: string[] };

export interface Button {
  action: Action;
  label: string;
  tone?: 'main' | 'good' | 'bad';
  disabled?: boolean;
}

export interface Menu {
  action: Action;
  placeholder: string;
  options: { value: string; label: string; description?: string }[];
}

export interface Form {
  action: Action;
  title: string;
  fields: Field[];
}

export interface Field {
  label: string;
  maxLength: number;
  description?: string;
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

export function note(...spans: Span[]): View {
  return { lines: [line(...spans)] };
}

export function headed(view: View, ...above: Line[]): View {
  return { ...view, lines: [...above, ...view.lines] };
}

export const YES_NO: Button[] = [
  { action: 'yes', label: 'Yes', tone: 'good' },
  { action: 'no', label: 'No', tone: 'bad' },
];
