import { type Message, type Text, t } from '../../i18n/message.js';
import { clip } from '../../i18n/text.js';
import type { Said, Surprise } from '../../knowledge/answers.js';
import { MAX_TEXT } from '../../knowledge/limits.js';
import { asked, guessOf, named, nameKey } from '../../knowledge/wording/phrasing.js';
import {
  BACK,
  type Button,
  big,
  type Form,
  type Line,
  line,
  type Menu,
  STOP,
  small,
  type View,
} from '../view.js';
import { isRival } from './lesson-draft.js';
import type { TwentyAction } from './moves.js';
import { spellingsOf } from './names.js';
import type { Known, Resting, Stumped } from './state.js';

const LONGEST_RIVAL_IN_FORM = 60;
const TEACH: Button<'teach'> = { action: 'teach', label: t('twenty.teach'), tone: 'main' };

const LABELS: Readonly<Record<Said, Message>> = {
  yes: t('common.yes'),
  no: t('common.no'),
  probably: t('twenty.probably'),
  'probably-not': t('twenty.probably-not'),
  unsure: t('twenty.unsure'),
  close: t('twenty.close'),
};

export function labelOf(said: Said): Message {
  return LABELS[said];
}

export function surpriseLines(surprises: Surprise[], language: string): Line[] {
  return surprises.flatMap(({ question, said, expected }) => [
    line(asked(question, language)),
    small(t('twenty.difference', { said: labelOf(said), expected: labelOf(expected) })),
  ]);
}

export function wasGuessed({ answers }: Stumped, name: string): boolean {
  return answers.some(({ text, isQuestion }) => !isQuestion && text === name);
}

export function knownLines(state: Stumped, { name, surprises, isMisspelt, elsewhere }: Known): Line[] {
  const { name: taught = name, isFlagged, language } = state;
  const shown = named(name, language);
  if (elsewhere) return [line(t('twenty.known-elsewhere', { name: shown, subject: elsewhere.title }))];
  if (isMisspelt)
    return [line(t('twenty.known-misspelt', { name: shown })), ...surpriseLines(surprises, language)];
  const known = [line(t('twenty.known', { name: shown }))];
  if (!isFlagged && nameKey(taught) !== nameKey(name))
    known.push(small(t('twenty.known-also', { name: named(taught, language) })));
  if (wasGuessed(state, name)) return [...known, line(t('twenty.known-guessed'))];
  const verdict = surprises.length > 0 ? t('twenty.known-differs') : t('twenty.known-agrees');
  return [...known, line(verdict), ...surpriseLines(surprises, language)];
}

function showKnown(state: Stumped, known: Known): View<TwentyAction> {
  const insist: Button<'insist'>[] = isRival(state)
    ? []
    : [{ action: 'insist', label: t('twenty.teach-anyway') }];
  const { elsewhere } = known;
  const agree: Button<TwentyAction> = elsewhere
    ? { action: 'play-there', label: t('twenty.play-there', { subject: elsewhere.title }) }
    : { action: 'that-was-it', label: t('twenty.that-was-it') };
  return {
    lines: knownLines(state, known),
    controls: [
      [{ ...agree, tone: 'main' }, ...insist],
      [BACK, STOP],
    ],
  };
}

/** For the name that was just taught. */
export function otherSpellings({ ending, language }: Resting): string[] {
  if (ending.kind !== 'learned' || !ending.typedName) return [];
  const isOther = (spelling: string): boolean =>
    guessOf(spelling, language) !== guessOf(ending.name, language);
  return spellingsOf(ending.typedName, language).filter(isOther);
}

export function spellingMenus(state: Resting): Menu<'respell'>[] {
  const { language } = state;
  const options = otherSpellings(state).map((spelling, at) => ({
    value: String(at),
    label: asked(guessOf(spelling, language), language),
  }));
  return options.length > 0 ? [{ action: 'respell', placeholder: t('twenty.respell'), options }] : [];
}

function showConfirming(
  state: Stumped,
  question: string,
  sides: { name: Text; rival: Text },
): View<TwentyAction> {
  const buttons: Button<TwentyAction>[][] = [
    [
      { action: 'save', label: t('twenty.save'), tone: 'good' },
      { ...TEACH, tone: undefined },
    ],
    [BACK, STOP],
  ];
  const typing = t('twenty.type-confirm');
  const howToChange = small(t('twenty.confirm-change'));
  if (state.isFlagged)
    return { lines: [line(t('twenty.confirm-flagged')), howToChange], controls: buttons, typing };
  return {
    lines: [
      line(t('twenty.confirm', { name: sides.name })),
      big(asked(question, state.language)),
      line(t('twenty.confirm-sides', sides)),
      howToChange,
    ],
    controls: buttons,
    typing,
  };
}

export function showTeaching(state: Stumped): View<TwentyAction> {
  const { name, question, known, isFlagged, language } = state;
  if (known) return showKnown(state, known);
  const controls = [[TEACH, BACK, STOP]];
  if (!name)
    return {
      lines: [line('🏆 ', { strong: t('twenty.stumped') }), big(t('twenty.give-up'))],
      controls,
      typing: t('twenty.type-name'),
    };
  const sides = {
    name: isFlagged ? t('twenty.hidden-name') : named(name, language),
    rival: named(state.rival, language),
  };
  if (question) return showConfirming(state, question, sides);
  return { lines: [line(t('twenty.need-question', sides))], controls, typing: t('twenty.type-question') };
}

export function lessonForm({ rival, name, question, language, draft }: Stumped): Form<TwentyAction> {
  const values = draft ?? [name, question];
  return {
    action: 'lesson',
    title: t('twenty.form-title'),
    fields: [
      {
        label: t('twenty.form-name'),
        description: t('twenty.form-name-hint'),
        value: values[0],
        maxLength: MAX_TEXT,
      },
      {
        label: t('twenty.form-question'),
        description: t('twenty.form-question-hint', {
          rival: clip(named(rival, language), LONGEST_RIVAL_IN_FORM),
        }),
        value: values[1],
        maxLength: MAX_TEXT,
      },
    ],
  };
}
