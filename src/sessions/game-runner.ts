import { randomBytes } from 'node:crypto';
import { type Clock, MINUTE } from '../config/time.js';
import type { Game, Move, Player } from '../games/game.js';
import { readDigits, readWord } from '../games/typed-text.js';
import { type Form, headed, line, type View } from '../games/view.js';
import { UserError } from '../i18n/user-error.js';
import type { Store } from '../storage/store.js';
import type { BoardRef, Session, SessionKey } from './session.js';
import type { SessionStore } from './session-store.js';

export const IDLE = 15 * MINUTE;
const IDLE_BETWEEN_ROUNDS = MINUTE;

export interface Board {
  kind: 'board';
  view: View;
  boardRef: BoardRef;
}

export interface Busy {
  kind: 'busy';
  board: string | undefined;
}

/** What to show for a move. Whatever the move changed is already saved. */
export type Result =
  | Board
  | { kind: 'aside'; draw: () => Promise<View>; boardRef: BoardRef }
  | { kind: 'announcement'; view: View }
  | { kind: 'form'; form: Form; boardRef: BoardRef };

export type PublicSessionKey = Extract<SessionKey, { kind: 'public' }>;

/** Runs games: load, apply one move, save. */
export class GameRunner {
  /** The step that a press is answering right now, by channel. */
  readonly #pressing = new Map<string, number>();

  constructor(
    private readonly sessions: SessionStore,
    private readonly store: Store,
    private readonly now: Clock,
  ) {}

  /** Starts a game, unless the seat has one that should stay. A private one is then brought back. */
  start<State>(
    sessionKey: SessionKey,
    player: Player,
    game: Game<State>,
    begin: () => Promise<State>,
  ): Promise<Board | Busy> {
    return this.sessions.at(sessionKey, async (place) => {
      const old = await this.store.readOrSetAside(place);
      if (old && !this.#mayReplace(sessionKey, old, player)) {
        if (sessionKey.kind === 'public') return { kind: 'busy', board: old.board };
        const notice = 'Here is your private game. To start another, finish it or use /stop.';
        return this.#board(sessionKey, old, sessionKey.kind === 'private' ? notice : undefined);
      }
      const id = randomBytes(6).toString('base64url');
      const session = {
        id,
        game: game.name,
        starter: player.id,
        step: 0,
        touchedAt: this.now(),
        state: await begin(),
      };
      await this.sessions.save(
        sessionKey,
        session,
        player.server,
        old && this.sessions.gameOf(old).abandon(old.state).statEvents,
      );
      return this.#board(sessionKey, session);
    });
  }

  /** A press on a question that has moved on changes nothing, and gets the current board. */
  async press(
    { sessionKey, id, step }: BoardRef,
    move: Move,
    player: Player,
    board?: string,
  ): Promise<Result> {
    const channel = sessionKey.kind === 'public' ? sessionKey.channel : '';
    this.#pressing.set(channel, step);
    try {
      return await this.#withGame(sessionKey, async (session) => {
        if (session?.id !== id)
          throw new UserError('That game is over. Start another with /bagels or /twenty pick.');
        if (session.step !== step) return this.#board(sessionKey, session);
        return this.#play(sessionKey, { ...session, board: board ?? session.board }, move, player);
      });
    } finally {
      this.#pressing.delete(channel);
    }
  }

  isListening(channel: string): boolean {
    return this.sessions.hasGame(channel);
  }

  /** Undefined when the text is only chat. */
  handleTypedMove(sessionKey: PublicSessionKey, text: string, player: Player): Promise<Result | undefined> {
    const racedStep = this.#pressing.get(sessionKey.channel);
    return this.sessions.at(sessionKey, async (place) => {
      const session = await this.store.read(place).catch((error: unknown) => {
        // With no game to ask, only what is plainly a move is worth interrupting the chat for.
        if (readWord(text) ?? readDigits(text)) throw error;
        return undefined;
      });
      if (!session || this.now() - session.touchedAt > IDLE) return undefined;
      // Typed and pressed together, both answered one question. The next has not been seen yet.
      if (racedStep === session.step - 1) return undefined;
      const move = this.sessions.gameOf(session).read(session.state, text, player);
      return move && this.#play(sessionKey, session, move, player);
    });
  }

  show(sessionKey: SessionKey): Promise<Board | undefined> {
    return this.#withGame(sessionKey, async (session) => session && this.#board(sessionKey, session));
  }

  /** Gives the game's last words, or why there are none. */
  stop(sessionKey: SessionKey, player: Player): Promise<View | 'no game' | 'not allowed'> {
    return this.sessions.at(sessionKey, async (place) => {
      const session = await this.store.readOrSetAside(place);
      if (!session || this.sessions.isExpired(session)) return 'no game';
      if (session.starter !== player.id && !player.isModerator) return 'not allowed';
      const { farewell, statEvents } = this.sessions.gameOf(session).abandon(session.state);
      // Nobody is marked down because someone else stopped the game.
      const ownEvents = statEvents.filter((event) => event.player === player.id);
      await this.sessions.save(sessionKey, undefined, player.server, ownEvents);
      return farewell;
    });
  }

  /** Notes which message shows a public game, so that others can be sent to it. */
  pin({ sessionKey, id }: BoardRef, board: string): Promise<void> {
    return this.#withGame(sessionKey, async (session) => {
      if (sessionKey.kind === 'public' && session?.id === id)
        await this.sessions.save(sessionKey, { ...session, board }, sessionKey.server);
    });
  }

  #withGame<Value>(
    sessionKey: SessionKey,
    task: (session: Session | undefined) => Promise<Value>,
  ): Promise<Value> {
    return this.sessions.at(sessionKey, async (place) => {
      const session = await this.store.read(place);
      return task(session && !this.sessions.isExpired(session) ? session : undefined);
    });
  }

  #mayReplace(sessionKey: SessionKey, old: Session, player: Player): boolean {
    const idle = this.now() - old.touchedAt;
    if (this.sessions.isExpired(old) || (sessionKey.kind === 'public' && idle >= IDLE)) return true;
    return (
      this.sessions.gameOf(old).isResting(old.state) &&
      (old.starter === player.id || idle >= IDLE_BETWEEN_ROUNDS)
    );
  }

  #board(sessionKey: SessionKey, session: Session, notice?: string): Board {
    const view = this.sessions.gameOf(session).show(session.state);
    return {
      kind: 'board',
      view: notice ? headed(view, line(`ℹ️ ${notice}`)) : view,
      boardRef: { sessionKey, id: session.id, step: session.step },
    };
  }

  async #play(sessionKey: SessionKey, before: Session, move: Move, player: Player): Promise<Result> {
    const outcome = await this.sessions.gameOf(before).play(before.state, move, player);
    const { state, farewell, statEvents } = outcome;
    const step = before.step + (state === undefined || outcome.sameQuestion ? 0 : 1);
    const after = state === undefined ? before : { ...before, state, step, touchedAt: this.now() };
    if (farewell || after !== before)
      await this.sessions.save(sessionKey, farewell ? undefined : after, player.server, statEvents);

    const boardRef = { sessionKey, id: after.id, step };
    if (farewell) return { kind: 'board', view: farewell, boardRef };
    if (outcome.form) return { kind: 'form', form: outcome.form, boardRef };
    if (outcome.aside) return { kind: 'aside', draw: outcome.aside, boardRef };
    if (outcome.announcement) return { kind: 'announcement', view: outcome.announcement };
    return this.#board(sessionKey, after, outcome.notice);
  }
}
