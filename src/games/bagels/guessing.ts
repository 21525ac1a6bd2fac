import { counted, grouped } from '../../i18n/text.js';
import { UserError } from '../../i18n/user-error.js';
import type { Move, Outcome, StatEvent } from '../game.js';
import { readDigits } from '../typed-text.js';
import { clueWords, score } from './clue.js';
import type { BagelsDependencies } from './dependencies.js';
import { DIGITS, legalNumber } from './number.js';
import { attemptsOf, isFinished, type Round, soloistOf, winnerOf } from './round.js';
import { showEarlier } from './round-view.js';
import { YOUR_GUESS } from './words.js';

const MAX_GUESSES = 9999;
const MAX_DRAFTS = 100;

export function readGuess({ secret }: Round, text: string): Move | undefined {
  return readDigits(text)?.length === secret.length ? { action: 'enter', values: [text] } : undefined;
}

function withDraft(round: Round, by: string, number: string): Round {
  const others = round.drafts.filter((draft) => draft.by !== by).slice(-MAX_DRAFTS);
  return { ...round, drafts: number ? [...others, { by, number }] : others };
}

function repeatWords({ secret, guesses }: Round, number: string): string | undefined {
  if (!guesses.some((guess) => guess.number === number)) return undefined;
  return `${number} was already guessed, and its clue was ${clueWords(score(secret, number))}. Try another.`;
}

function enter(round: Round, number: string, by: string): Outcome<Round> {
  if (round.guesses.length >= MAX_GUESSES) {
    throw new UserError(`A game has at most ${grouped(MAX_GUESSES)} guesses. It is time to give up.`);
  }
  const state = { ...withDraft(round, by, ''), guesses: [...round.guesses, { number, by }], hint: undefined };
  return { state, sameQuestion: !isFinished(state) };
}

function submitDraft(round: Round, draft: string, by: string): Outcome<Round> {
  const { length } = round.secret;
  if (draft.length < length) {
    const field = {
      label: YOUR_GUESS,
      description: `${counted(length, 'digit')}, from 1 to 9`,
      maxLength: 30,
    };
    return { form: { action: 'enter', title: 'Bagels', fields: [{ ...field, value: draft }] } };
  }
  const notice = repeatWords(round, draft);
  return notice ? { state: withDraft(round, by, ''), sameQuestion: true, notice } : enter(round, draft, by);
}

export async function withHint(round: Round, { advise }: BagelsDependencies): Promise<Round> {
  if (round.hint) return round;
  const { guess, fits } = await advise(round.secret.length, attemptsOf(round));
  return guess ? { ...round, hint: { guess, fits }, wasHinted: true } : round;
}

/** The keypad, the form and typed guesses. */
export function playGuess(
  round: Round,
  move: Move,
  by: string,
  allowRepeats: boolean = false,
): Outcome<Round> {
  const { action, values: [value = ''] = [] } = move;
  const draft = round.drafts.find((candidate) => candidate.by === by)?.number ?? '';
  if (DIGITS.includes(action)) {
    return {
      state: withDraft(round, by, (draft + action).slice(0, round.secret.length)),
      sameQuestion: true,
    };
  }
  switch (action) {
    case 'delete':
      return { state: withDraft(round, by, draft.slice(0, -1)), sameQuestion: true };
    case 'guess':
      return submitDraft(round, draft, by);
    case 'enter': {
      const number = legalNumber(value, round.secret.length);
      const repeat = allowRepeats ? undefined : repeatWords(round, number);
      if (repeat) throw new UserError(repeat);
      return enter(round, number, by);
    }
    case 'earlier':
      return { aside: async () => showEarlier(round, Number(value)) };
    default:
      return {};
  }
}

/** What a round that has just ended adds to the records. Only solo, unhinted rounds are ranked. */
export function roundEvents(round: Round): StatEvent[] {
  const figures = { digits: round.secret.length, guesses: round.guesses.length };
  const rankedPlayer = round.wasHinted ? undefined : soloistOf(round);
  const winner = winnerOf(round);
  if (winner) return [{ kind: 'solved', player: winner, ranked: winner === rankedPlayer, ...figures }];
  return rankedPlayer ? [{ kind: 'gaveUp', player: rankedPlayer, ...figures }] : [];
}
