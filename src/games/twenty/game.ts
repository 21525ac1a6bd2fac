import { t } from '../../i18n/message.js';
import { UserError } from '../../i18n/user-error.js';
import type { Game, Outcome, Player } from '../game.js';
import { note } from '../view.js';
import { answer, firstQuestion } from './asking.js';
import { readMove } from './read-move.js';
import type { TwentyMove as Move } from './state.js';
import { ended, type Twenty } from './state.js';
import { teach } from './teaching.js';
import type { TreeSource } from './tree-source.js';
import { farewell, showTwenty } from './view.js';

export interface TwentyGame extends Game<Twenty, Move> {
  /** With no tree named, the game begins at the list. */
  begin(player: Player, tree?: string): Promise<Twenty>;
}

async function begin(starter: string, source: TreeSource, name?: string): Promise<Twenty> {
  if (name === undefined) {
    const trees = await source.list();
    if (trees.length === 0)
      throw new UserError('There are no trees yet. A moderator can add one with /trees.');
    return { phase: 'pick', starter, trees, page: 0 };
  }
  const opened = await source.open(name);
  if (!opened) throw new UserError(`There is no tree called "${name}". Use /twenty pick to see the list.`);
  return firstQuestion(starter, opened);
}

async function play(state: Twenty, move: Move, source: TreeSource): Promise<Outcome<Twenty>> {
  const { kind: action, values = [] } = move;
  const isLeaving = state.phase === 'again' ? action !== 'yes' : action === 'stop' && state.phase !== 'teach';
  if (isLeaving) return { kind: 'ended', farewell: farewell(state) };
  if (state.phase === 'pick') {
    if (action === 'page') return { kind: 'updated', state: { ...state, page: Number(values[0]) || 0 } };
    return { kind: 'advanced', state: await begin(state.starter, source, values[0]) };
  }

  const opened = await source.open(state.tree);
  if (!opened) {
    return {
      kind: 'ended',
      farewell: note(`${state.tree} was deleted, so this game is over. Try another with /twenty pick.`),
    };
  }
  if (state.phase === 'again') return { kind: 'advanced', state: firstQuestion(state.starter, opened) };
  if (opened.edition !== state.edition)
    return { kind: 'advanced', state: ended(state, { kind: 'replaced' }) };
  return state.phase === 'ask' ? answer(state, action, opened) : teach(state, move, opened, source);
}

export function twentyGame(sourceOf: (server: string) => TreeSource): TwentyGame {
  return {
    begin: (player, tree) => begin(player.id, sourceOf(player.server), tree),
    parsePress: (kind, values) => ({ kind, values }),
    parseText: readMove,
    whyNot: (state, { kind }, player) =>
      player.id === state.starter || (kind === 'stop' && player.isModerator)
        ? undefined
        : t('twenty.not-your-turn'),
    play: (state, move, player) => play(state, move, sourceOf(player.server)),
    show: showTwenty,
    isResting: (state) => state.phase === 'again',
    abandon: (state) => ({ farewell: farewell(state), events: [] }),
  };
}
