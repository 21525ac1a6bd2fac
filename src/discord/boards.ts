import { channelLink, messageLink } from 'discord.js';
import type { Game } from '../game/game.js';
import { Refusal } from '../game/refusal.js';
import { MINUTE } from '../game/time.js';
import { line, small, type View } from '../game/view.js';
import { DIRECT, type Seat } from '../play/seat.js';
import { type Board, IDLE } from '../play/table.js';
import type { Call, Route } from './command.js';
import { gameRoute, readPress, type Surface } from './custom-id.js';
import { type Drawing, draw, drawForm } from './draw.js';

const SHOW_BOARD = 'show-board';

export interface Start<State> {
  game: Game<State>;
  begin(): Promise<State>;
  seat: Seat;
  /** The route that starts the same game privately. */
  privately?: string[];
}

export function channelSeat({ player, channel }: Call, isPrivate: boolean): Seat {
  const { server, id } = player;
  return isPrivate ? { kind: 'private', server, channel, player: id } : { kind: 'public', server, channel };
}

export function drawBoard({ view, ticket }: Board, hearsTyping: boolean): Drawing {
  return draw(view, {
    game: gameRoute('board', ticket),
    hearsTyping: hearsTyping && ticket.seat.kind === 'public',
  });
}

async function sendBoard({ reply, hearsTyping, services }: Call, board: Board): Promise<void> {
  const drawing = drawBoard(board, hearsTyping);
  if (board.ticket.seat.kind !== 'public') return reply.update(drawing);
  const message = await reply.send(drawing, true);
  if (message) await pinBoard(services, board, message);
}

/** The board is already on screen, so a failure here only costs a link to it. */
export function pinBoard(
  { table, log }: Call['services'],
  { ticket }: Board,
  message: string,
): Promise<void> {
  return table.pin(ticket, message).catch((error: unknown) => log.warn({ error }, 'Could not note a board'));
}

function busyNote({ player, channel }: Call, board: string | undefined, privately: string[]): View {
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
  call: Call,
  { game, begin, seat, privately = [] }: Start<State>,
): Promise<void> {
  call.reply.expectsPublic = seat.kind === 'public';
  const result = await call.services.table.start(seat, call.player, game, begin);
  if (result.kind === 'board') return sendBoard(call, result);
  return call.reply.whisper(busyNote(call, result.board, privately));
}

function pressRoute(surface: Surface): Route {
  return async ({ interaction, reply, player, channel, hearsTyping, services }, args, values) => {
    const { ticket, move } = readPress(args, values, { server: player.server, channel, player: player.id });
    const board = surface === 'board' && 'message' in interaction ? interaction.message?.id : undefined;
    const result = await services.table.press(ticket, move, player, board);
    switch (result.kind) {
      case 'board':
        if (surface === 'aside') throw new Refusal('That round is over.');
        return reply.update(drawBoard(result, hearsTyping));
      case 'form':
        return reply.openForm(drawForm(result.form, gameRoute('board', result.ticket)));
      case 'announcement':
        return void (await reply.send(draw(result.view), true));
      case 'aside': {
        const drawing = draw(await result.draw(), { game: gameRoute('aside', result.ticket) });
        return surface === 'aside' ? reply.update(drawing) : void (await reply.send(drawing, false));
      }
    }
  };
}

/** Brings back a board that was deleted, or has scrolled far away. */
async function showBoard(call: Call): Promise<void> {
  const board = await call.services.table.show(channelSeat(call, false));
  if (!board) throw new Refusal('That game is over, so you can start your own.');
  await sendBoard(call, board);
}

export const BOARD_ROUTES: Record<string, Route> = {
  board: pressRoute('board'),
  aside: pressRoute('aside'),
  [SHOW_BOARD]: showBoard,
};
