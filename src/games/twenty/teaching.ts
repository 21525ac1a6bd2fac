import { type Message, t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import type { Answer } from '../../knowledge/answers.js';
import { findThing, hasLesson } from '../../knowledge/knowledge.js';
import { nameKey } from '../../knowledge/wording/phrasing.js';
import type { GameEvent } from '../events.js';
import { UNCHANGED } from '../game.js';
import { line, small } from '../view.js';
import { type Advanced, follow, playedEvents } from './asking.js';
import {
  isRival,
  knownThing,
  type LessonContext,
  screened,
  withName,
  withoutLesson,
  withQuestion,
} from './lesson-draft.js';
import type { TwentyMove, TwentyOutcome } from './moves.js';
import { prepareLesson } from './prepare-lesson.js';
import { ended, type Resting, type Stumped, stageOf, type Twenty } from './state.js';
import { lessonForm, otherSpellings, wasGuessed } from './teaching-view.js';
import type { PlayableTree, TreeSource } from './tree-source.js';

/** After this many, what cannot be taught is taken for chat and gets no reply. */
const REFUSALS_EXPLAINED = 2;

function advanced(state: Twenty, events?: GameEvent[], ifUnsaved?: Message): Advanced {
  return { kind: 'advanced', state, events, ifUnsaved };
}

function notStumped({ startedBy }: Stumped): GameEvent {
  return { kind: 'stumped', player: startedBy, times: -1 };
}

/** Returns to the questions, taking back the point scored for stumping the bot. */
function resume(state: Stumped, answers: Answer[], playable: PlayableTree): Advanced {
  const { events = [], ...outcome } = follow(state, answers, playable);
  return { ...outcome, events: [...events, notStumped(state)] };
}

function learned(state: Stumped, name: string, lessonId?: number): Advanced {
  const typedName = lessonId === undefined ? undefined : state.typedName;
  return advanced(ended(state, { kind: 'learned', name, lessonId, typedName }), [], t('twenty.lesson-saved'));
}

/** Saves the lesson, unless the tree has changed in a way that the player must hear of first. */
async function save(state: Stumped, { source }: LessonContext): Promise<Advanced> {
  const { tree, language, edition, name = '', question = '', rival, answers, isFlagged = false } = state;
  const lesson = { name, question, rival };
  const playable = await source.open(tree, language);
  if (playable?.edition !== edition) return advanced(ended(state, { kind: 'replaced' }));
  if (hasLesson(playable.knowledge, lesson)) return learned(state, name);
  const known = await knownThing(state, playable, source);
  if (known) return advanced({ ...state, known });

  const taught = await source.teach({ tree, language, edition, lesson, answers, needsReview: isFlagged });
  switch (taught.kind) {
    case 'learned':
      return learned(state, name, taught.id);
    case 'queued':
      return advanced(ended(state, taught), [], t('twenty.lesson-waiting'));
    case 'moved': {
      const latest = await source.open(tree, language);
      if (latest?.edition !== edition) return advanced(ended(state, { kind: 'replaced' }));
      const draft = state.draft ?? [name, question];
      return { ...resume({ ...state, draft }, answers, latest), notice: t('twenty.tree-changed') };
    }
    default:
      return advanced(ended(state, { kind: 'closed', reason: taught.kind }));
  }
}

async function submitForm(
  state: Stumped,
  name: string,
  question: string,
  context: LessonContext,
): Promise<TwentyOutcome> {
  const draft = [name, question];
  try {
    const filled = withQuestion(
      withName({ ...state, draft, known: undefined }, name, context),
      question,
      context,
    );
    return await context.source.inTurn(() => save(filled, context));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const view = { lines: [line(error.reason), small(t('twenty.form-kept'))] };
    return { kind: 'privateReply', state: { ...state, draft }, view: async () => view };
  }
}

async function takeTyped(
  state: Stumped,
  kind: 'name' | 'question',
  text: string,
  context: LessonContext,
): Promise<TwentyOutcome> {
  try {
    const typing = { ...state, draft: undefined };
    if (kind === 'question') return { kind: 'updated', state: withQuestion(typing, text, context) };
    const named = withName(withoutLesson(typing), text, context);
    // The step stays, so that a form which the player opened before they chatted can still be sent.
    return {
      kind: 'updated',
      state: { ...named, known: await knownThing(named, context.playable, context.source) },
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { refusals = 0 } = state;
    const { reason } = error;
    return refusals < REFUSALS_EXPLAINED && typeof reason !== 'string'
      ? { kind: 'updated', state: { ...state, refusals: refusals + 1 }, notice: reason }
      : { kind: 'privateReply', view: async () => ({ lines: [line(reason)] }) };
  }
}

function goBack(state: Stumped, playable: PlayableTree, context: LessonContext): Advanced {
  const stage = stageOf(state);
  if (stage === 'name') return resume(state, state.answers.slice(0, -1), playable);
  return advanced(
    stage === 'confirm' ? screened({ ...state, question: undefined }, context) : withoutLesson(state),
  );
}

function answerKnown(
  state: Stumped,
  kind: 'insist' | 'that-was-it',
  context: LessonContext,
): Promise<Advanced> | TwentyOutcome {
  if (!state.known) return UNCHANGED;
  const { name } = state.known;
  if (kind === 'that-was-it') {
    const guess = findThing(context.playable.knowledge, name, state.answers);
    const events = [
      ...(guess ? playedEvents(state, guess, context.playable) : []),
      ...(wasGuessed(state, name)
        ? [notStumped(state), { kind: 'guessed', player: state.startedBy } as const]
        : []),
    ];
    return advanced(ended(state, { kind: 'noted', name }), events);
  }
  if (isRival(state)) throw new UserError(t('twenty.same-as-guess'));
  // The other starter knows how the name is written: "batman" is Batman.
  const isBorrowed = state.known.elsewhere && nameKey(name) === nameKey(state.name ?? '');
  const insisting = { ...state, name: isBorrowed ? name : state.name, known: undefined, insist: true };
  return state.question ? context.source.inTurn(() => save(insisting, context)) : advanced(insisting);
}

/** A move after "I give up". */
export async function teach(
  state: Stumped,
  move: TwentyMove,
  context: LessonContext,
): Promise<TwentyOutcome> {
  const isConfirming = stageOf(state) === 'confirm';
  switch (move.kind) {
    case 'teach':
      prepareLesson(state, context);
      return { kind: 'form', form: lessonForm(state) };
    case 'lesson':
      return submitForm(state, move.name, move.question, context);
    case 'name':
    case 'question':
      return takeTyped(state, move.kind, move.text, context);
    case 'save':
      return isConfirming ? context.source.inTurn(() => save(state, context)) : UNCHANGED;
    case 'insist':
    case 'that-was-it':
      return answerKnown(state, move.kind, context);
    case 'back':
      return goBack(state, context.playable, context);
    case 'restart':
      return advanced(withoutLesson(state));
    case 'stop':
      return advanced(ended(state, { kind: 'skipped' }));
    default:
      return UNCHANGED;
  }
}

/** Writes the name that was just taught in another way. */
export async function respell(
  state: Resting,
  choice: number,
  { closed }: PlayableTree,
  source: TreeSource,
): Promise<TwentyOutcome> {
  const { ending, tree } = state;
  const to = otherSpellings(state)[choice];
  if (ending.kind !== 'learned' || ending.lessonId === undefined || !to) return UNCHANGED;
  if (closed) throw new UserError(t(`twenty.closed-${closed}`));
  await source.respell?.(tree, { lessonId: ending.lessonId, from: ending.name, to });
  return { kind: 'updated', state: { ...state, ending: { ...ending, name: to, typedName: undefined } } };
}
