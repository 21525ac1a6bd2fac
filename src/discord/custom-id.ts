import type { Move } from '../games/game.js';
import type { Action } from '../games/view.js';
import type { BoardRef, SessionKey } from '../sessions/session.js';

// No tree's name can contain it.
const SEPARATOR = '/';

/** Controls on a game's board, or on a private note about the game. */
export type Surface = 'board' | 'aside';

export interface Where {
  server: string;
  channel: string;
  player: string;
}

export function gameRoute(surface: Surface, { sessionKey, id, step }: BoardRef): string {
  return [surface, sessionKey.kind === 'daily' ? sessionKey.day : sessionKey.kind, id, step].join(SEPARATOR);
}

export function customId(action: Action, game: string = ''): string {
  return typeof action === 'string' ? game + SEPARATOR + action : action.route.join(SEPARATOR);
}

export function routeOf(id: string): string[] {
  return id.split(SEPARATOR);
}

/** The seat comes from who pressed and where, so no id can reach another's game. */
function sessionKeyOf(code: string, { server, channel, player }: Where): SessionKey {
  if (code === 'public') return { kind: code, server, channel };
  return code === 'private'
    ? { kind: code, server, channel, player }
    : { kind: 'daily', day: Number(code), player };
}

/** An action such as `page:2` carries its own first value. */
export function readPress(
  args: string[],
  values: string[],
  where: Where,
): { boardRef: BoardRef; move: Move } {
  const [sessionKey = '', id = '', step, pressed = ''] = args;
  const [action = '', ...own] = pressed.split(':');
  return {
    boardRef: { sessionKey: sessionKeyOf(sessionKey, where), id, step: Number(step) },
    move: { action, values: [...own, ...values] },
  };
}
