import type { Game, Move, Outcome, Player } from '../game/game.js';
import { Refusal } from '../game/refusal.js';
import { note } from '../game/view.js';
import { answer, firstQuestion } from './asking.js';
import { readMove } from './read-move.js';
import type { Shelf } from './shelf.js';
import { ended, type Twenty, twentySchema } from './state.js';
import { teach } from './teaching.js';
import { farewell, showTwenty } from './view.js';

export interface TwentyGame extends Game<Twenty> {
  /** With no tree named, the game begins at the list. */
  begin(player: Player, tree?: string): Promise<Twenty>;
}

async function begin(starter: string, shelf: Shelf, name?: string): Promise<Twenty> {
  if (name === undefined) {
    const trees = await shelf.list();
    if (trees.length === 0) throw new Refusal('There are no trees yet. A moderator can add one with /trees.');
    return { phase: 'pick', starter, trees, page: 0 };
  }
  const opened = await shelf.open(name);
  if (!opened) throw new Refusal(`There is no tree called "${name}". Use /twenty pick to see the list.`);
  return firstQuestion(starter, opened);
}

async function play(state: Twenty, move: Move, player: Player, shelf: Shelf): Promise<Outcome<Twenty>> {
  const { action, values = [] } = move;
  if (player.id !== state.starter && !(action === 'stop' && player.isModerator)) {
    throw new Refusal('Only the player who started this game answers. Start your own with /twenty pick.');
  }
  const isLeaving = state.phase === 'again' ? action !== 'yes' : action === 'stop' && state.phase !== 'teach';
  if (isLeaving) return { farewell: farewell(state) };
  if (state.phase === 'pick') {
    if (action === 'page') return { state: { ...state, page: Number(values[0]) || 0 }, sameQuestion: true };
    return { state: await begin(state.starter, shelf, values[0]) };
  }

  const opened = await shelf.open(state.tree);
  if (!opened) {
    return {
      farewell: note(`${state.tree} was deleted, so this game is over. Try another with /twenty pick.`),
    };
  }
  if (state.phase === 'again') return { state: firstQuestion(state.starter, opened) };
  if (opened.edition !== state.edition) return { state: ended(state, { kind: 'replaced' }) };
  return state.phase === 'ask' ? answer(state, action, opened) : teach(state, move, opened, shelf);
}

export function twentyGame(shelfOf: (server: string) => Shelf): TwentyGame {
  return {
    name: 'twenty',
    schema: twentySchema,
    begin: (player, tree) => begin(player.id, shelfOf(player.server), tree),
    read: (state, text, player) => (player.id === state.starter ? readMove(state, text) : undefined),
    play: (state, move, player) => play(state, move, player, shelfOf(player.server)),
    show: showTwenty,
    isResting: (state) => state.phase === 'again',
    abandon: (state) => ({ farewell: farewell(state), facts: [] }),
  };
}
