import { LIMITS } from '../../config/discord-limits.js';
import { inLanguage, t } from '../../i18n/message.js';
import { plainText } from '../../i18n/translate.js';
import { UserError } from '../../i18n/user-error.js';
import { emojiOf, pictureOf, thingById } from '../../knowledge/changes/changed-table.js';
import { nameOf } from '../../knowledge/changes/worded-table.js';
import type { TableKnowledge } from '../../knowledge/engine/table-knowledge.js';
import { type Question, topicOf } from '../../knowledge/understanding/meaning.js';
import { factsOf } from '../../knowledge/understanding/table-facts.js';
import { TableQuestions } from '../../knowledge/understanding/table-questions.js';
import { MAX_QUESTION_LENGTH } from '../../knowledge/understanding/understand.js';
import { asked, named } from '../../knowledge/wording/phrasing.js';
import { afterReply } from '../after-reply.js';
import type { TreeSource } from '../twenty/tree-source.js';
import { menuAfter, questionsNeeded, tellingYes } from './advice.js';
import type { RoundMove } from './moves.js';
import { replyTo } from './replies.js';
import { type Choice, type Entry, questionsLeft, type Round, winnerOf } from './state.js';

export const DEFAULT_TREE = 'anything.dat';
const NEAREST_OFFERED = 3;
/** One player's "did you mean" stays while the others ask this many questions. */
const REMARK_LASTS = 2;
/** They are free, so only the latest are kept. */
const UNKNOWNS_KEPT = 5;

interface OpenTable {
  tree: string;
  title: string;
  knowledge: TableKnowledge;
}

export async function openTable(source: TreeSource, tree: string, language: string): Promise<OpenTable> {
  const { knowledge, title = tree } = (await source.open(tree, language)) ?? {};
  if (!knowledge) throw new UserError(t('mystery.tree-gone', { tree }));
  if (knowledge.kind !== 'table') throw new UserError(t('mystery.no-table', { tree }));
  return { tree, title, knowledge };
}

function describeSecret(knowledge: TableKnowledge, id: number): Round['secret'] | undefined {
  const { changed, language } = knowledge;
  const thing = thingById(changed, id);
  if (thing === undefined || changed.removed.has(thing)) return undefined;
  return {
    id,
    name: named(nameOf(knowledge, thing), language),
    emoji: emojiOf(changed, thing),
    picture: pictureOf(changed, thing),
  };
}

export function newRound({ tree, title, knowledge }: OpenTable, id: number | undefined): Round {
  const secret = id === undefined ? undefined : describeSecret(knowledge, id);
  if (!secret) throw new UserError(t('mystery.no-table', { tree }));
  // The index is made while people think of their first question.
  afterReply(() => TableQuestions.of(knowledge));
  return { tree, title, secret, entries: [], menu: menuAfter(knowledge, []) };
}

async function ended(round: Round, knowledge: TableKnowledge): Promise<Round> {
  const secret = describeSecret(knowledge, round.secret.id) ?? round.secret;
  const botNeeds = await questionsNeeded(knowledge, secret.id);
  return { ...round, secret, menu: [], remark: undefined, ending: { botNeeds } };
}

async function withEntry(round: Round, entry: Entry, knowledge: TableKnowledge): Promise<Round> {
  const all = [...round.entries, entry];
  const forgotten = all.filter(({ reply }) => reply === 'unknown').slice(0, -UNKNOWNS_KEPT);
  const entries = all.filter((kept) => !forgotten.includes(kept));
  const { remark } = round;
  const isStillOffered =
    remark?.kind === 'unclear' && remark.by !== entry.by && all.length <= remark.at + REMARK_LASTS;
  const next = { ...round, entries, remark: isStillOffered ? remark : undefined };
  if (winnerOf(next) || questionsLeft(next) === 0) return ended(next, knowledge);
  return { ...next, menu: menuAfter(knowledge, entries) };
}

async function ask(
  round: Round,
  { text, meaning, takenAs }: Question,
  by: string,
  knowledge: TableKnowledge,
): Promise<Round> {
  const reply = replyTo(meaning, round.secret.id, knowledge);
  const at = round.entries.findIndex(
    (entry) => topicOf(entry.meaning) === topicOf(meaning) || entry.text === text,
  );
  if (at >= 0 && reply !== 'right') return { ...round, remark: { kind: 'repeated', at } };
  return withEntry(round, { text: takenAs ? `${text} (${takenAs})` : text, meaning, reply, by }, knowledge);
}

/** One more letter of the name each time, but never the last. */
function openingLetters({ entries, secret }: Round, knowledge: TableKnowledge): Question | undefined {
  const letters = [...factsOf(knowledge).spellingOf(secret.id)];
  const count = entries.filter(({ isHint, meaning }) => isHint && meaning.kind === 'spelling').length + 1;
  if (count >= letters.length) return undefined;
  const opening = letters.slice(0, count).join('');
  const text = plainText(
    inLanguage(knowledge.language, t('mystery.starts-with', { letters: opening.toUpperCase() })),
  );
  return { text: asked(text, knowledge.language), meaning: { kind: 'spelling', pattern: `^${opening}` } };
}

function hint(round: Round, by: string, knowledge: TableKnowledge): Promise<Round> {
  if (questionsLeft(round) === 1) throw new UserError(t('mystery.last-question'));
  const question = tellingYes(knowledge, round.entries, round.secret.id) ?? openingLetters(round, knowledge);
  if (!question) throw new UserError(t('mystery.no-hint'));
  return withEntry(
    round,
    { text: question.text, meaning: question.meaning, reply: 'yes', by, isHint: true },
    knowledge,
  );
}

/** The round after a move. If a moderator has taken its thing or its table away, it ends at once. */
export async function playRound(
  round: Round,
  move: Exclude<RoundMove, { kind: 'form' }>,
  { id: by, language }: { id: string; language: string },
  source: TreeSource,
): Promise<Round> {
  const knowledge = (await source.open(round.tree, language))?.knowledge;
  if (knowledge?.kind !== 'table' || !describeSecret(knowledge, round.secret.id)) {
    return { ...round, menu: [], remark: undefined, ending: { isCalledOff: true } };
  }
  if (move.kind === 'give-up') return ended(round, knowledge);
  if (move.kind === 'hint') return hint(round, by, knowledge);
  if (move.kind === 'ask' && move.text.length > MAX_QUESTION_LENGTH) {
    throw new UserError(t('mystery.too-long', { most: MAX_QUESTION_LENGTH }));
  }
  const questions = await TableQuestions.of(knowledge);
  const question = move.kind === 'ask' ? questions.understand(move.text) : questions.picked(move.ref);
  if (question) return ask(round, question, by, knowledge);
  const offers = move.kind === 'ask' ? questions.nearest(move.text, round.entries, NEAREST_OFFERED) : [];
  const nearest = offers.map(({ ref, text }) => ({ ref, text }));
  return { ...round, remark: { kind: 'unclear', at: round.entries.length, by, nearest } };
}

/** For autocomplete: the question as it would be understood, then the nearest. With nothing typed, the menu. */
export async function suggestionsFor(
  round: Round,
  typed: string,
  language: string,
  source: TreeSource,
): Promise<string[]> {
  const questions = await TableQuestions.of((await openTable(source, round.tree, language)).knowledge);
  const understood = [questions.understand(typed) ?? []].flat();
  const near = questions.nearest(typed, [...round.entries, ...understood], LIMITS.options, true);
  const found: Pick<Choice, 'text'>[] = [...understood, ...near];
  return (found.length > 0 ? found : round.menu)
    .map(({ text }) => text)
    .filter(({ length }) => length < MAX_QUESTION_LENGTH);
}
