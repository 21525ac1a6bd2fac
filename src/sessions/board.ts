import type { AnyGame } from '../games/game.js';
import { headed, type Line, line } from '../games/view.js';
import type { Text } from '../i18n/message.js';
import type { Board } from './results.js';
import type { Session, SessionKey } from './session.js';

/** A stored game, with its rules and where it is kept. */
export interface OpenGame {
  key: SessionKey;
  session: Session;
  game: AnyGame;
}

export function noticeLines(notice: Text | undefined, sign: string = 'ℹ️'): Line[] {
  return notice ? [line(`${sign} `, notice)] : [];
}

/** With a `viewer`, it is their own board, in a game that gives each player one. */
export function boardOf({ key, session, game }: OpenGame, above: Line[] = [], viewer?: string): Board {
  const own = viewer === undefined ? undefined : game.ownBoards?.show(session.state, viewer);
  return {
    kind: 'board',
    view: headed(own ?? game.show(session.state), ...above),
    ref: { key, id: session.id, step: session.step },
    session,
    audience: game.ownBoards && (own ? 'player' : 'everyone'),
  };
}

/** What stays on screen once a game has ended. */
export function lastBoardOf({ key, session }: OpenGame, view: Board['view']): Board {
  return { kind: 'board', view, ref: { key, id: session.id, step: session.step }, session, isLast: true };
}
