import type { Move } from '../game/game.js';
import type { Action } from '../game/view.js';
import type { Seat, Ticket } from '../play/seat.js';

// No tree's name can contain it.
const SEPARATOR = '/';

/** Controls on a game's board, or on a private note about the game. */
export type Surface = 'board' | 'aside';

export interface Where {
  server: string;
  channel: string;
  player: string;
}

export function gameRoute(surface: Surface, { seat, id, step }: Ticket): string {
  return [surface, seat.kind === 'daily' ? seat.day : seat.kind, id, step].join(SEPARATOR);
}

export function customId(action: Action, game: string = ''): string {
  return typeof action === 'string' ? game + SEPARATOR + action : action.route.join(SEPARATOR);
}

export function routeOf(id: string): string[] {
  return id.split(SEPARATOR);
}

/** The seat comes from who pressed and where, so no id can reach another's game. */
function seatOf(code: string, { server, channel, player }: Where): Seat {
  if (code === 'public') return { kind: code, server, channel };
  return code === 'private'
    ? { kind: code, server, channel, player }
    : { kind: 'daily', day: Number(code), player };
}

/** An action such as `page:2` carries its own first value. */
export function readPress(args: string[], values: string[], where: Where): { ticket: Ticket; move: Move } {
  const [seat = '', id = '', step, pressed = ''] = args;
  const [action = '', ...own] = pressed.split(':');
  return {
    ticket: { seat: seatOf(seat, where), id, step: Number(step) },
    move: { action, values: [...own, ...values] },
  };
}
