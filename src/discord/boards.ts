import { channelLink, messageLink } from 'discord.js';
import { MINUTE } from '../config/time.js';
import type { Game } from '../games/game.js';
import { line, small, type View } from '../games/view.js';
import { UserError } from '../i18n/user-error.js';
import { type Board, IDLE } from '../sessions/game-runner.js';
import { DIRECT, type SessionKey } from '../sessions/session.js';
import type { InteractionContext, Route } from './command.js';
import { gameRoute, readPress, type Surface } from './custom-id.js';
import { type Drawing, draw, drawForm } from './draw.js';

const SHOW_BOARD = 'show-board';

export interface Start<State> {
  game: Game<State>;
  begin(): Promise<State>;
  sessionKey: SessionKey;
  /** The route that starts the same game privately. */
  privately?: string[];
}

export function channelKey({ player, channel }: InteractionContext, isPrivate: boolean): SessionKey {
  const { server, id } = player;
  return isPrivate ? { kind: 'private', server, channel, player: id } : { kind: 'public', server, channel };
}

export function drawBoard({ view, boardRef }: Board, hearsTyping: boolean): Drawing {
  return draw(view, {
    game: gameRoute('board', boardRef),
    hearsTyping: hearsTyping && boardRef.sessionKey.kind === 'public',
  });
}

async function sendBoard(
  { responder, hearsTyping, services }: InteractionContext,
  board: Board,
): Promise<void> {
  const drawing = drawBoard(board, hearsTyping);
  if (board.boardRef.sessionKey.kind !== 'public') return responder.update(drawing);
  const message = await responder.send(drawing, true);
  if (message) await pinBoard(services, board, message);
}

/** The board is already on screen, so a failure here only costs a link to it. */
export function pinBoard(
  { runner, log }: InteractionContext['services'],
  { boardRef }: Board,
  message: string,
): Promise<void> {
  return runner
    .pin(boardRef, message)
    .catch((error: unknown) => log.warn({ error }, 'Could not note a board'));
}

function busyNote(
  { player, channel }: InteractionContext,
  board: string | undefined,
  privately: string[],
): View {
  const server = player.server === DIRECT ? '@me' : player.server;
  const url = board ? messageLink(channel, board, server) : channelLink(channel, server);
  return {
    lines: [
      line('A game is already running here: ', { label: 'go to its board', url }, '.'),
      small(`Its starter can end it with /stop. Anyone can replace it after ${IDLE / MINUTE} idle minutes.`),
    ],
    controls: [
      [
        { action: { route: privately }, label: 'Play privately', tone: 'main' },
        { action: { route: [SHOW_BOARD] }, label: 'Show the board' },
      ],
    ],
  };
}

export async function startGame<State>(
  context: InteractionContext,
  { game, begin, sessionKey, privately = [] }: Start<State>,
): Promise<void> {
  context.responder.expectsPublic = sessionKey.kind === 'public';
  const result = await context.services.runner.start(sessionKey, context.player, game, begin);
  if (result.kind === 'board') return sendBoard(context, result);
  return context.responder.replyPrivately(busyNote(context, result.board, privately));
}

function pressRoute(surface: Surface): Route {
  return async ({ interaction, responder, player, channel, hearsTyping, services }, args, values) => {
    const { boardRef, move } = readPress(args, values, { server: player.server, channel, player: player.id });
    const board = surface === 'board' && 'message' in interaction ? interaction.message?.id : undefined;
    const result = await services.runner.press(boardRef, move, player, board);
    switch (result.kind) {
      case 'board':
        if (surface === 'aside') throw new UserError('That round is over.');
        return responder.update(drawBoard(result, hearsTyping));
      case 'form':
        return responder.openForm(drawForm(result.form, gameRoute('board', result.boardRef)));
      case 'announcement':
        return void (await responder.send(draw(result.view), true));
      case 'aside': {
        const drawing = draw(await result.draw(), { game: gameRoute('aside', result.boardRef) });
        return surface === 'aside' ? responder.update(drawing) : void (await responder.send(drawing, false));
      }
    }
  };
}

/** Brings back a board that was deleted, or has scrolled far away. */
async function showBoard(context: InteractionContext): Promise<void> {
  const board = await context.services.runner.show(channelKey(context, false));
  if (!board) throw new UserError('That game is over, so you can start your own.');
  await sendBoard(context, board);
}

export const BOARD_ROUTES: Record<string, Route> = {
  board: pressRoute('board'),
  aside: pressRoute('aside'),
  [SHOW_BOARD]: showBoard,
};
