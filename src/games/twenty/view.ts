import { LIMITS } from '../../config/discord-limits.js';
import { t } from '../../i18n/message.js';
import { listingWords, named, promptText, subjectOf } from '../../knowledge/wording/phrasing.js';
import { pageButtons, pageOf } from '../paging.js';
import { BACK, type Button, big, headed, type Line, line, STOP, small, type View, YES_NO } from '../view.js';
import type { TwentyAction } from './moves.js';
import type { Asking, Looks, Picking, Resting, Twenty } from './state.js';
import { labelOf, showTeaching, spellingMenus, surpriseLines } from './teaching-view.js';

/** Undo outlives the game, so it goes to the command and not to the board. */
export const UNDO_ROUTE = 'unteach';

const ANSWERS_SHOWN = 3;
const IN_DOUBT = (['probably', 'probably-not', 'unsure'] as const).map((said) => ({
  action: said,
  label: labelOf(said),
}));

const CLOSE: Button<'close'> = { action: 'close', label: labelOf('close'), tone: 'main' };
const OTHER_SUBJECT: Button<'list'> = { action: 'list', label: t('twenty.other-subject') };

function emojiAfter(looks: Looks | undefined): string {
  return looks?.emoji ? ` ${looks.emoji}` : '';
}

function pictureOfWin({ ending }: Resting): string | undefined {
  return ending.kind === 'won' ? ending.looks?.picture : undefined;
}

function heading(state: Twenty): Line {
  const tree = state.phase === 'pick' ? '' : ` · ${subjectOf(state.tree, state.title)}`;
  return line({ strong: ['🔮 ', t('twenty.title')] }, `${tree} · `, { user: state.startedBy });
}

function showList(state: Picking): View<TwentyAction> {
  const page = pageOf(state.trees, LIMITS.options, state.page);
  const numbered = page.items.map((listing, index) => ({ ...listing, number: page.offset + index + 1 }));
  const options = numbered.map(({ number, name, comment }) => ({
    value: name,
    label: `${number}. ${name}`,
    description: comment,
  }));
  return {
    lines: numbered.map((listing) =>
      line(
        `${listing.number}. ${listingWords(listing)}`,
        ...(listing.isEnglishOnly ? [' ', t('twenty.english-only')] : []),
      ),
    ),
    controls: [
      { action: 'pick', placeholder: t('twenty.pick'), options },
      [...pageButtons<TwentyAction>(page, (number) => `page:${number}`), STOP],
    ],
    typing: t('twenty.type-pick'),
  };
}

/** What stands above a guess. A broad word that had a Yes is guessed once more before it wins. */
function guessLines({ answers, prompt }: Asking): Line[] {
  if (prompt.isQuestion) return [];
  const isAgain = answers.some(({ isQuestion, id }) => !isQuestion && id !== undefined && id === prompt.id);
  return [line('🎯 ', { strong: t(isAgain ? 'twenty.guess-again' : 'twenty.my-guess') })];
}

function showQuestion(state: Asking): View<TwentyAction> {
  const { answers, prompt, language, looks } = state;
  const recent = answers
    .slice(-ANSWERS_SHOWN)
    .map((answer) => small(`${promptText(answer, language)} `, { strong: labelOf(answer.said) }));
  return {
    lines: [
      ...(recent.length > 0 ? recent : [small(t('twenty.think'))]),
      ...guessLines(state),
      line(t('twenty.question-number', { number: answers.length + 1 })),
      big(promptText(prompt, language) + emojiAfter(looks)),
      ...(looks ? [small(t('twenty.close-hint'))] : []),
    ],
    controls: [
      looks ? [...YES_NO, CLOSE] : YES_NO,
      IN_DOUBT,
      [{ disabled: answers.length === 0, ...BACK }, STOP],
    ],
    picture: looks?.picture,
    typing: t('twenty.type-answer'),
  };
}

export function endingLines({ ending, language }: Resting): Line[] {
  switch (ending.kind) {
    case 'won':
      return [
        big('🎉 ', t('twenty.won')),
        line(
          t('twenty.won-in', { name: named(ending.name, language), questions: ending.questions }),
          emojiAfter(ending.looks),
        ),
        ...(ending.teacher ? [small('🎓 ', t('twenty.taught-by', { who: ending.teacher }))] : []),
        ...(ending.surprises.length > 0 ? [line(t('twenty.surprised'))] : []),
        ...surpriseLines(ending.surprises, language),
      ];
    case 'learned':
    case 'noted':
      return [line(t(`twenty.${ending.kind}`, { name: named(ending.name, language) }))];
    case 'closed':
      return [big(t('twenty.you-win')), line(t(`twenty.closed-${ending.reason}`))];
    default:
      return [line(t(`twenty.${ending.kind}`))];
  }
}

function undoButtons({ ending, tree }: Resting): Button[] {
  if (ending.kind !== 'learned' || ending.lessonId === undefined) return [];
  return [{ action: { route: [UNDO_ROUTE, String(ending.lessonId), tree] }, label: t('common.undo') }];
}

function showPhase(state: Twenty): View<TwentyAction> {
  switch (state.phase) {
    case 'pick':
      return showList(state);
    case 'ask':
      return showQuestion(state);
    case 'teach':
      return showTeaching(state);
    case 'again':
      return {
        lines: [...endingLines(state), line({ strong: t('twenty.play-again') })],
        controls: [[...YES_NO, ...undoButtons(state)], [OTHER_SUBJECT], ...spellingMenus(state)],
        picture: pictureOfWin(state),
      };
  }
}

export function showTwenty(state: Twenty): View<TwentyAction> {
  return headed(showPhase(state), heading(state));
}

export function farewell(state: Twenty): View {
  const invitation = small(t('twenty.start-another'));
  if (state.phase !== 'again') return { lines: [heading(state), line(t('common.stopped')), invitation] };
  return {
    lines: [heading(state), ...endingLines(state), invitation],
    controls: [undoButtons(state)],
    picture: pictureOfWin(state),
  };
}
