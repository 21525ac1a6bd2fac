import { channelLink, messageLink } from 'discord.js';
import { DIRECT } from '../games/game.js';
import { line, small, type View } from '../games/view.js';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { GameRunner } from '../sessions/game-runner.js';
import type { GameName, StateOf } from '../sessions/games.js';
import type { Board, Busy } from '../sessions/results.js';
import type { ChannelKey, PublicKey, SessionKey } from '../sessions/session.js';
import type { InteractionContext, Origin, Route } from './command.js';
import { gameRoute, readPress, type Surface } from './custom-id.js';
import { boardOptions } from './draw.js';
import type { LiveBoards } from './live-boards.js';

const SHOW_BOARD = 'show-board';

export interface Start<Name extends GameName> {
  game: Name;
  begin(): Promise<StateOf<Name>>;
  key: SessionKey;
  /** The route that starts the same game privately. */
  privately?: string[];
}

export function channelKey({ server, channel, player }: Origin, isPrivate: boolean): ChannelKey {
  return isPrivate
    ? { kind: 'private', server, channel, player: player.id }
    : { kind: 'public', server, channel };
}

function busyNote({ server, channel }: Origin, { board, freeAt }: Busy, privately?: string[]): View {
  const place = server === DIRECT ? '@me' : server;
  const url = board ? messageLink(channel, board, place) : channelLink(channel, place);
  return {
    lines: [
      line(t('game.busy', { link: { label: t('game.busy-link'), url } })),
      small(t('game.busy-until', { time: { time: freeAt } })),
    ],
    controls: [
      [
        ...(privately
          ? [{ action: { route: privately }, label: t('game.play-privately'), tone: 'main' as const }]
          : []),
        { action: { route: [SHOW_BOARD] }, label: t('game.show-board') },
      ],
    ],
  };
}

/** Starts games from interactions, and answers the presses on their boards. */
export class Boards {
  readonly routes: Route[] = [
    ...(['board', 'aside', 'own'] as const).map(
      (surface): Route => [surface, (context, args, values) => this.#press(surface, context, args, values)],
    ),
    [SHOW_BOARD, (context) => this.#showAgain(context)],
  ];

  constructor(
    private readonly runner: GameRunner,
    private readonly liveBoards: LiveBoards,
  ) {}

  async start<Name extends GameName>(
    context: InteractionContext,
    { game, begin, key, privately }: Start<Name>,
  ): Promise<void> {
    const result = await this.runner.start(key, context.player, game, begin);
    if (result.kind === 'board') return this.send(context, result);
    return context.responder.replyPrivately(busyNote(context, result, privately));
  }

  /** Answers with a board. A public one is a new message, which takes the place of the last. */
  async send(
    { interaction, responder, hearsTyping, mayPost }: InteractionContext,
    board: Board,
  ): Promise<void> {
    const options = boardOptions(board, hearsTyping);
    if (board.ref.key.kind !== 'public') return responder.showPrivately(board.view, options);
    const message = await responder.replyPublicly(board.view, options);
    if (message) await this.liveBoards.replace(board, { message, mayPost, token: interaction.token });
  }

  /** Brings back a board that was deleted, or has scrolled far away. */
  async #showAgain(context: InteractionContext): Promise<void> {
    const board = await this.runner.show(channelKey(context, false));
    if (!board) throw new UserError(t('game.free'));
    await this.send(context, board);
  }

  async #press(
    surface: Surface,
    context: InteractionContext,
    args: string[],
    chosen: string[],
  ): Promise<void> {
    const { responder, player } = context;
    const { ref, action, values } = readPress(args, chosen, context);
    const result = await this.runner.press(ref, { action, values, isOnOwnBoard: surface === 'own' }, player);
    switch (result.kind) {
      case 'board':
        if (surface === 'aside') throw new UserError(t('game.round-over'));
        return ref.key.kind === 'public'
          ? this.#showPublicGame(context, ref.key, result)
          : responder.show(result.view, boardOptions(result, false));
      case 'form':
        return responder.openForm(result.form, {
          game: gameRoute(surface === 'own' ? 'own' : 'board', result.ref),
        });
      case 'announcement':
        return void (await responder.replyPublicly(result.view));
      case 'privateReply': {
        const [view, options] = [await result.view(), { game: gameRoute('aside', result.ref) }];
        return surface === 'aside' ? responder.show(view, options) : responder.replyPrivately(view, options);
      }
    }
  }

  async #showPublicGame(context: InteractionContext, key: PublicKey, board: Board): Promise<void> {
    const { interaction, responder, hearsTyping, mayPost } = context;
    const options = boardOptions(board, hearsTyping);
    if (board.audience === 'player') {
      await responder.showPrivately(board.view, options);
      return this.liveBoards.refresh(key);
    }
    const message = ('message' in interaction && interaction.message?.id) || '0';
    const isOldBoard = BigInt(message) < BigInt(board.session.board ?? 0);
    // The board that opened a form may have been deleted while someone filled it in.
    if (isOldBoard && mayPost && interaction.isModalSubmit()) return this.send(context, board);
    await responder.show(board.view, options);
    if (board.audience === 'everyone') {
      await this.liveBoards.replace(board, { message, mayPost, token: interaction.token });
    }
    if (board.audience === 'everyone' || (isOldBoard && mayPost))
      await this.liveBoards.refresh(key, hearsTyping);
  }
}
