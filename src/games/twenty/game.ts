import { UserError } from '../../i18n/user-error.js';
import type { Game, Move, Outcome, Player } from '../game.js';
import { note } from '../view.js';
import { answer, firstQuestion } from './asking.js';
import { readMove } from './read-move.js';
import { ended, type Twenty, twentySchema } from './state.js';
import { teach } from './teaching.js';
import type { TreeSource } from './tree-source.js';
import { farewell, showTwenty } from './view.js';

export interface TwentyGame extends Game<Twenty> {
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

async function play(state: Twenty, move: Move, player: Player, source: TreeSource): Promise<Outcome<Twenty>> {
  const { action, values = [] } = move;
  if (player.id !== state.starter && !(action === 'stop' && player.isModerator)) {
    throw new UserError('Only the player who started this game answers. Start your own with /twenty pick.');
  }
  const isLeaving = state.phase === 'again' ? action !== 'yes' : action === 'stop' && state.phase !== 'teach';
  if (isLeaving) return { farewell: farewell(state) };
  if (state.phase === 'pick') {
    if (action === 'page') return { state: { ...state, page: Number(values[0]) || 0 }, sameQuestion: true };
    return { state: await begin(state.starter, source, values[0]) };
  }

  const opened = await source.open(state.tree);
  if (!opened) {
    return {
      farewell: note(`${state.tree} was deleted, so this game is over. Try another with /twenty pick.`),
    };
  }
  if (state.phase === 'again') return { state: firstQuestion(state.starter, opened) };
  if (opened.edition !== state.edition) return { state: ended(state, { kind: 'replaced' }) };
  return state.phase === 'ask' ? answer(state, action, opened) : teach(state, move, opened, source);
}

export function twentyGame(sourceOf: (server: string) => TreeSource): TwentyGame {
  return {
    name: 'twenty',
    schema: twentySchema,
    begin: (player, tree) => begin(player.id, sourceOf(player.server), tree),
    read: (state, text, player) => (player.id === state.starter ? readMove(state, text) : undefined),
    play: (state, move, player) => play(state, move, player, sourceOf(player.server)),
    show: showTwenty,
    isResting: (state) => state.phase === 'again',
    abandon: (state) => ({ farewell: farewell(state), statEvents: [] }),
  };
}
