import { randomBytes } from 'node:crypto';
import type { Player } from '../games/game.js';
import { readDigits, readWord } from '../games/typed-text.js';
import { t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import { boardOf, lastBoardOf, noticeLines, type OpenGame } from './board.js';
import { languageOfNewBoard, languageOfPress, type Speaker } from './board-language.js';
import type { GameName, StateOf } from './games.js';
import { playMove } from './play-move.js';
import { ignoreTyped, playTyped, type Sender, type Typed } from './play-typed.js';
import type { Board, Busy, MoveResult } from './results.js';
import {
  type BoardMessage,
  type BoardRef,
  type ChannelKey,
  IDLE_AFTER,
  type PublicKey,
  type Session,
  type SessionKey,
} from './session.js';
import { SessionFailure, type SessionStore } from './session-store.js';

export interface Press {
  action: string;
  values: string[];
  /** It was made on the player's private board in a shared game. */
  isOnOwnBoard: boolean;
}

function busyWith({ session, game }: OpenGame): Busy {
  const freeAt = Math.min(session.touchedAt + IDLE_AFTER, game.deadline?.of(session.state) ?? Infinity);
  return { kind: 'busy', board: session.board, freeAt };
}

/** All that a front end can do to a game: start it, move in it, show it and stop it. */
export class GameRunner {
  /** For each channel, the presses that are being handled now. */
  readonly #pressing = new Map<string, Set<{ hasAdvanced: boolean }>>();

  constructor(private readonly sessions: SessionStore) {}

  /** Starts a game, unless there is one that should stay. A private one is then shown again. */
  start<Name extends GameName>(
    key: SessionKey,
    speaker: Speaker,
    game: Name,
    begin: (player: Player) => Promise<StateOf<Name>>,
  ): Promise<Board | Busy> {
    const player = { ...speaker, language: languageOfNewBoard(key, speaker) };
    return this.#saveIfFree(key, player, async () => ({
      id: randomBytes(6).toString('base64url'),
      game,
      startedBy: player.id,
      step: 0,
      revision: 0,
      touchedAt: this.sessions.now(),
      language: player.language,
      names: { [player.id]: player.name },
      statsServer: key.kind === 'daily' || key.server === player.server ? undefined : player.server,
      state: await begin(player),
    }));
  }

  /** Takes back a game that has only just started, at no cost to anyone's stats. */
  cancel({ key, id }: BoardRef): Promise<void> {
    return this.sessions.withGame(key, async (open, save) => {
      if (open?.session.id === id) await save(undefined);
    });
  }

  /** Starts a cancelled game again under another key. It keeps its id. */
  restart({ session }: Board, key: SessionKey, player: Player): Promise<Board | Busy> {
    return this.#saveIfFree(key, player, async () => session);
  }

  /** A press on a question that has moved on changes nothing, and gets the current board. */
  async press({ key, id, step }: BoardRef, press: Press, speaker: Speaker): Promise<MoveResult> {
    const channel = key.kind === 'public' ? key.channel : '';
    const progress = { hasAdvanced: false };
    const pressing = this.#pressing.get(channel) ?? new Set();
    this.#pressing.set(channel, pressing.add(progress));
    try {
      return await this.sessions.withGame(key, async (open, save) => {
        if (open?.session.id !== id) throw new UserError(t('game.over'));
        const { session, game } = open;
        const language = languageOfPress(open, speaker);
        const player = language === speaker.language ? speaker : { ...speaker, language };
        const move = session.step === step ? game.parsePress(press.action, press.values) : undefined;
        const viewer = press.isOnOwnBoard || (move && game.ownBoards?.opens(move)) ? player.id : undefined;
        if (!move) return boardOf(open, [], viewer);
        const reason = game.whyNot(session.state, move, player);
        if (reason) throw new UserError(reason);
        const result = await playMove({ open, save, now: this.sessions.now() }, move, player, viewer);
        progress.hasAdvanced = 'ref' in result && result.ref.step !== step;
        return result;
      });
    } finally {
      pressing.delete(progress);
      if (pressing.size === 0) this.#pressing.delete(channel);
    }
  }

  isListening(channel: string): boolean {
    return this.sessions.mayHaveGame(channel);
  }

  /** Undefined when there is no game, or the text is only chat. */
  async handleTypedMove(key: PublicKey, typed: Typed, author: Sender): Promise<Board | undefined> {
    const earlierPresses = [...(this.#pressing.get(key.channel) ?? [])];
    try {
      return await this.sessions.withGame(key, async (open, save) => {
        if (!open) return undefined;
        // The press and the message answered the same question. Its author has not seen the next one yet.
        if (earlierPresses.some(({ hasAdvanced }) => hasAdvanced)) return ignoreTyped(open, typed);
        return playTyped({ open, save, now: this.sessions.now() }, typed, author);
      });
    } catch (error) {
      // When the store fails, only what is plainly a move is worth interrupting the chat for.
      const wasPlayed = error instanceof SessionFailure && error.during === 'save';
      if (wasPlayed || typed.isAddressed || (readWord(typed.text) ?? readDigits(typed.text))) throw error;
      return undefined;
    }
  }

  show(key: SessionKey): Promise<Board | undefined> {
    return this.sessions.withGame(key, async (open) => open && boardOf(open));
  }

  /** Ends a game that is the player's own or, with `isForced`, anyone's. Gives its last board, or why not. */
  stop(key: ChannelKey, player: Player, isForced: boolean): Promise<Board | 'no game' | 'not theirs'> {
    return this.sessions.withGameToEnd(key, async (open, save) => {
      if (!open || this.sessions.isExpired(open.session)) return 'no game';
      const { startedBy, state, names } = open.session;
      if (startedBy !== player.id && !isForced) return 'not theirs';
      const { farewell, events } = open.game.abandon(state);
      // Nobody is marked down because someone else stopped the game.
      const fair = events.filter((event) => event.kind !== 'gaveUp' || event.player === player.id);
      await save(undefined, { server: player.server, events: fair, names });
      return lastBoardOf(open, farewell);
    });
  }

  /** Saves which message shows a game, if `choose` gives one. Gives the session as it was, unless the game is over. */
  noteBoard(
    { key, id }: BoardRef,
    choose: (session: Session) => BoardMessage | undefined,
  ): Promise<Session | undefined> {
    return this.sessions.withGame(key, async (open, save) => {
      if (open?.session.id !== id) return undefined;
      const chosen = choose(open.session);
      if (chosen) await save({ ...open.session, ...chosen });
      return open.session;
    });
  }

  #saveIfFree(key: SessionKey, player: Player, create: () => Promise<Session>): Promise<Board | Busy> {
    const { sessions } = this;
    return sessions.withGameToEnd(key, async (old, save) => {
      if (old && !this.#mayReplace(old)) {
        if (key.kind === 'public') return busyWith(old);
        return boardOf(old, noticeLines(key.kind === 'private' ? t('game.private-again') : undefined));
      }
      const session = await create();
      const events = old?.game.abandon(old.session.state).events ?? [];
      await save(session, { server: player.server, events, names: session.names });
      return boardOf({ key, session, game: sessions.gameOf(session) });
    });
  }

  #mayReplace({ key, session, game }: OpenGame): boolean {
    const isIdle = key.kind === 'public' && this.sessions.now() - session.touchedAt >= IDLE_AFTER;
    return isIdle || this.sessions.isExpired(session) || game.isResting(session.state);
  }
}
