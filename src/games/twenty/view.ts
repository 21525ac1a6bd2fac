import { clip, counted } from '../../i18n/text.js';
import { pageButtons, pageOf } from '../paging.js';
import { type Button, big, type Form, headed, type Line, line, small, type View, YES_NO } from '../view.js';
import { MAX_TEXT } from './limits.js';
import { asked, named } from './phrasing.js';
import type { Asking, Picking, Resting, Stumped, Twenty } from './state.js';
import { disputeWords, endingWords, GIVE_UP, listingWords, promptWords, questionRequest } from './words.js';

const TREES_PER_PAGE = 25;
const REPLIES_SHOWN = 3;
const SAID = { yes: 'Yes', no: 'No', unsure: 'Not sure' };
const BACK: Button<string> = { action: 'back', label: 'Back' };
const STOP: Button<string> = { action: 'stop', label: 'Stop' };

function heading(state: Twenty): Line {
  const tree = state.phase === 'pick' ? '' : ` · ${state.tree}`;
  return line({ strong: '🔮 Twenty Questions' }, `${tree} · `, { user: state.starter });
}

function showList(state: Picking): View<string> {
  const page = pageOf(state.trees, TREES_PER_PAGE, state.page);
  const numbered = page.items.map((listing, index) => ({ ...listing, number: page.offset + index + 1 }));
  const options = numbered.map(({ number, name, comment }) => ({
    value: name,
    label: `${number}. ${name}`,
    description: comment,
  }));
  return {
    lines: numbered.map((listing) => line(`${listing.number}. ${listingWords(listing)}`)),
    controls: [
      { action: 'pick', placeholder: 'Pick a tree', options },
      [...pageButtons<string>(page, (number) => `page:${number}`), STOP],
    ],
    typing: 'Pick from the menu, or type a number.',
  };
}

function showQuestion({ replies, prompt }: Asking): View<string> {
  const recent = replies
    .slice(-REPLIES_SHOWN)
    .map((reply) => small(`${asked(promptWords(reply))} `, { strong: SAID[reply.said] }));
  return {
    lines: [
      ...(recent.length > 0 ? recent : [small('Think of something, and I will try to guess it.')]),
      line(`Question ${replies.length + 1}`),
      big(asked(promptWords(prompt))),
    ],
    controls: [
      [...YES_NO, { action: 'unsure', label: 'Not sure' }],
      [{ ...BACK, disabled: replies.length === 0 }, STOP],
    ],
    typing: 'You can also type yes, no, not sure or back.',
  };
}

function showTeaching({ name, rival, dispute }: Stumped): View<string> {
  if (dispute) {
    const [known, question, difference] = disputeWords(dispute);
    return {
      lines: [line(known), big(question), line(difference)],
      controls: [[{ action: 'insist', label: 'Teach anyway', tone: 'main' }, BACK, STOP]],
    };
  }
  const controls: Button<string>[][] = [[{ action: 'teach', label: 'Teach me', tone: 'main' }, BACK, STOP]];
  if (!name)
    return { lines: [big(GIVE_UP)], controls, typing: 'Type it, as in "a kangaroo", or press Teach me.' };
  const [request, detail] = questionRequest(name, rival);
  return { lines: [line(`Now ${request} ${detail}.`)], controls };
}

function endingLines({ ending }: Resting): Line[] {
  if (ending.kind !== 'won') return [line(endingWords(ending))];
  return [
    big(`🎉 ${endingWords(ending)}`),
    line(`It was ${named(ending.answer)}, in ${counted(ending.questions, 'question')}.`),
  ];
}

function undoButtons({ ending }: Resting): Button[] {
  return ending.kind === 'learned' && ending.undo ? [{ action: { route: ending.undo }, label: 'Undo' }] : [];
}

function showPhase(state: Twenty): View<string> {
  switch (state.phase) {
    case 'pick':
      return showList(state);
    case 'ask':
      return showQuestion(state);
    case 'teach':
      return showTeaching(state);
    case 'again':
      return {
        lines: [...endingLines(state), line({ strong: 'Play again?' })],
        controls: [[...YES_NO, ...undoButtons(state)]],
      };
  }
}

export function showTwenty(state: Twenty): View<string> {
  return headed(showPhase(state), heading(state));
}

export function farewell(state: Twenty): View {
  const invitation = small('Start another game with /twenty pick.');
  if (state.phase !== 'again') return { lines: [heading(state), line('Game stopped.'), invitation] };
  return { lines: [heading(state), ...endingLines(state), invitation], controls: [undoButtons(state)] };
}

export function lessonForm({ rival, name, draft = [] }: Stumped): Form<string> {
  return {
    action: 'lesson',
    title: 'Teach me',
    fields: [
      {
        label: 'What were you thinking of?',
        description: 'As it would follow "Is it", such as: a kangaroo, an owl, France',
        value: name ?? draft[0],
        maxLength: MAX_TEXT,
      },
      {
        label: 'A question that tells them apart',
        description: `Yes for yours, no for ${clip(named(rival), 70)}`,
        value: draft[1],
        maxLength: MAX_TEXT,
      },
    ],
  };
}
