import { LIMITS } from '../../config/discord-limits.js';
import { type Message, t } from '../../i18n/message.js';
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
import { type Clue, clueText, clueWords, possibleClues, sameClue, score } from './clue.js';
import type { BagelsAction } from './moves.js';
import type { Reverse } from './reverse.js';
import { attemptLine } from './round-view.js';

const ATTEMPTS_SHOWN = 14;

export const TELL_FORM: Form<BagelsAction> = {
  action: 'reveal',
  title: t('bagels.title'),
  fields: [{ label: t('reverse.tell-field'), maxLength: 30 }],
};

/** How the round ended: the bot's win, or each clue that was wrong. */
export function verdictMessages({ attempts, revealed: number }: Reverse): Message[] {
  if (!number) return [t('reverse.won', { count: attempts.length })];
  return attempts
    .filter(({ guess, clue }) => !sameClue(clue, score(number, guess)))
    .map(({ guess, clue }) =>
      t('reverse.wrong-clue', {
        guess,
        number,
        said: clueText(clue),
        right: clueText(score(number, guess)),
      }),
    );
}

/** As few groups as fit Discord's menus, with all the clues of one fermi count in the same group. */
function clueGroups(digits: number): Clue[][] {
  const groups: Clue[][] = [];
  for (let fermi = 0; fermi <= digits; fermi++) {
    const clues = possibleClues(digits).filter((clue) => clue.fermi === fermi);
    const last = groups.at(-1);
    if (last && last.length + clues.length <= LIMITS.options) last.push(...clues);
    else groups.push(clues);
  }
  return groups;
}

function clueMenus(digits: number): Menu<BagelsAction>[] {
  return clueGroups(digits).map((clues, index, groups) => ({
    action: `clue:${index}`,
    placeholder:
      groups.length === 1
        ? t('reverse.pick-clue')
        : t('reverse.clue-group', { least: clues[0]?.fermi ?? 0, most: clues.at(-1)?.fermi ?? 0 }),
    options: clues.map((clue) => ({
      value: clueWords(clue),
      label: clueText(clue),
      description: clue.fermi === digits ? t('reverse.my-number') : t('reverse.clue-counts', clue),
    })),
  }));
}

function attemptLines({ attempts }: Reverse): Line[] {
  return attempts.slice(-ATTEMPTS_SHOWN).map((attempt) => attemptLine(attempt));
}

export function reverseResultLines(round: Reverse): Line[] {
  const verdict = verdictMessages(round);
  return round.revealed
    ? verdict.map((message) => line(message))
    : [...attemptLines(round), big('🎉 ', ...verdict)];
}

export function showReverse(round: Reverse): View<BagelsAction> {
  const { digits, attempts, guess } = round;
  const exits: Button<BagelsAction>[] = [{ ...BACK, disabled: attempts.length === 0 }, STOP];
  const history = attempts.length > 0 ? attemptLines(round) : [line(t('reverse.think', { count: digits }))];
  if (!guess) {
    return {
      lines: [...history, line({ strong: t('reverse.nothing-fits') })],
      controls: [[{ action: 'tell', label: t('reverse.tell'), tone: 'main' }, ...exits]],
      typing: t('reverse.tell-typing'),
    };
  }
  return {
    lines: [small(t('bagels.legend')), ...history, big(t('reverse.my-guess', { guess }))],
    controls: [...clueMenus(digits), exits],
    typing: t('reverse.clue-typing'),
  };
}
