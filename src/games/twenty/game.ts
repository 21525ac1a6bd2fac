import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { type Message, t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import { type Game, type Player, UNCHANGED } from '../game.js';
import { note } from '../view.js';
import { answer, firstQuestion } from './asking.js';
import { parseTwentyPress, parseTwentyText, type TwentyMove, type TwentyOutcome } from './moves.js';
import { ended, type Picking, type Twenty } from './state.js';
import { respell, teach } from './teaching.js';
import type { TreeSource } from './tree-source.js';
import { farewell, showTwenty } from './view.js';

export interface TwentyGame extends Game<Twenty, TwentyMove> {
  /** With no tree named, the game begins at the list. */
  begin(player: Player, tree?: string): Promise<Twenty>;
}

async function listTrees({ id, language }: Player, source: TreeSource): Promise<Picking> {
  const trees = (await source.list()).map(({ name, title, comment, language: own }) => ({
    name,
    title,
    comment,
    isEnglishOnly: (own === DEFAULT_LANGUAGE && language !== own) || undefined,
  }));
  if (trees.length === 0) throw new UserError(t('twenty.no-trees'));
  return { phase: 'pick', startedBy: id, trees, page: 0 };
}

async function startRound(player: Player, source: TreeSource, name: string): Promise<Twenty> {
  const playable = await source.open(name, player.language);
  if (!playable) throw new UserError(t('twenty.no-such-tree', { name }));
  return firstQuestion(player.id, playable).state;
}

function isLeaving({ phase }: Twenty, { kind }: TwentyMove): boolean {
  // Stop during a lesson only skips the lesson.
  return kind === 'stop' ? phase !== 'teach' : kind === 'no' && phase === 'again';
}

function whyNot(state: Twenty, move: TwentyMove, { id, isModerator }: Player): Message | undefined {
  if (id === state.startedBy || (isModerator && (move.kind === 'stop' || isLeaving(state, move))))
    return undefined;
  if (state.phase !== 'again') return t('twenty.not-your-turn');
  return move.kind === 'yes' || move.kind === 'list' ? undefined : t('twenty.others-may-play');
}

async function play(
  state: Twenty,
  move: TwentyMove,
  player: Player,
  source: TreeSource,
): Promise<TwentyOutcome> {
  if (isLeaving(state, move)) return { kind: 'ended', farewell: farewell(state) };
  if (state.phase === 'pick') {
    if (move.kind === 'page') return { kind: 'updated', state: { ...state, page: move.page } };
    if (move.kind !== 'pick') return UNCHANGED;
    return { kind: 'advanced', state: await startRound(player, source, move.tree) };
  }

  if (state.phase === 'again' && move.kind === 'list')
    return { kind: 'advanced', state: await listTrees(player, source) };
  const elsewhere = state.phase === 'teach' && move.kind === 'play-there' && state.known?.elsewhere;
  if (elsewhere) return { kind: 'advanced', state: await startRound(player, source, elsewhere.tree) };
  // A lesson stays in the language in which its wrong guess was named.
  const playable = await source.open(state.tree, state.phase === 'teach' ? state.language : player.language);
  if (!playable) return { kind: 'ended', farewell: note(t('twenty.tree-deleted', { tree: state.tree })) };
  // The tree may have been renamed since the last move.
  const round = playable.name === state.tree ? state : { ...state, tree: playable.name };
  if (round.phase === 'again' && move.kind === 'respell')
    return respell(round, move.choice, playable, source);
  if (round.phase === 'again') return move.kind === 'yes' ? firstQuestion(player.id, playable) : UNCHANGED;
  if (playable.edition !== round.edition)
    return { kind: 'advanced', state: ended(round, { kind: 'replaced' }) };
  if (round.phase === 'ask') return answer(round, move, playable, source);
  const screen = await source.screenFor(round.language);
  return teach(round, move, { playable, source, screen, language: player.language });
}

export function twentyGame(sourceFor: (player: Player) => TreeSource): TwentyGame {
  return {
    begin: (player, tree) =>
      tree === undefined ? listTrees(player, sourceFor(player)) : startRound(player, sourceFor(player), tree),
    parsePress: parseTwentyPress,
    parseText: parseTwentyText,
    whyNot,
    play: (state, move, player) => play(state, move, player, sourceFor(player)),
    show: showTwenty,
    startedBy: ({ startedBy }) => startedBy,
    isResting: ({ phase }) => phase === 'again',
    abandon: (state) => ({ farewell: farewell(state), events: [] }),
  };
}
