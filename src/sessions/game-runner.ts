import { randomBytes } from 'node:crypto';
import { type Clock, MINUTE } from '../config/time.js';
import type { GameEvent } from '../games/events.js';
import type { AnyMove, Player } from '../games/game.js';
import { readDigits, readWord } from '../games/typed-text.js';
import { headed, type Line, line } from '../games/view.js';
import { type Message, type Text, t } from '../i18n/message.js';
import { UserError } from '../i18n/user-error.js';
import type { GameName, StateOf } from './games.js';
import type { Board, Busy, MoveResult } from './results.js';
import type { BoardRef, ChannelKey, PublicKey, Session, SessionKey } from './session.js';
import type { SessionStore } from './session-store.js';

/** After this long without a move, typing is chat again and anyone may replace the game. */
const IDLE = 15 * MINUTE;
/** How long after a round a bystander's "yes" is taken for an answer to "Play again?", and not for chat. */
const OPEN_TO_BYSTANDERS = MINUTE;
const NAMES_KEPT = 40;

export interface Press {
  action: string;
  values: string[];
  /** It was made on the player's private board in a shared game. */
  isOnOwnBoard: boolean;
}

export interface Typed {
  text: string;
  /** It began with a mention of the bot, so it is never ignored. */
  isAddressed: boolean;
}

function noticeLine(notice: Text | undefined, sign: string = 'ℹ️'): Line[] {
  return notice ? [line(`${sign} `, notice)] : [];
}

function namesWith({ names, starter }: Session, { id, name }: Player): Session['names'] {
  if (names[id] === name) return names;
  const kept = Object.entries(names).filter(
    ([other], age, all) => other === starter || age > all.length - NAMES_KEPT,
  );
  return { ...Object.fromEntries(kept), [id]: name };
}

/** Runs games: load, apply one move, save. */
export class GameRunner {
  /** For each channel, the presses that are being handled now. */
  readonly #pressing = new Map<string, Set<{ hasAdvanced: boolean }>>();

  constructor(
    private readonly sessions: SessionStore,
    private readonly now: Clock,
  ) {}

  /** Starts a game, unless there is one that should stay. A private one is then shown again. */
  start<Name extends GameName>(
    key: SessionKey,
    player: Player,
    game: Name,
    begin: () => Promise<StateOf<Name>>,
  ): Promise<Board | Busy> {
    return this.sessions.exclusively(key, async () => {
      const old = await this.#current(key, await this.sessions.loadOrSetAside(key));
      if (old && !this.#mayReplace(key, old)) {
        if (key.kind === 'public') return { kind: 'busy', board: old.board, freeAt: old.touchedAt + IDLE };
        return this.#board(
          key,
          old,
          noticeLine(key.kind === 'private' ? t('game.private-again') : undefined),
        );
      }
      const session: Session = {
        id: randomBytes(6).toString('base64url'),
        game,
        starter: player.id,
        step: 0,
        touchedAt: this.now(),
        language: player.language,
        names: { [player.id]: player.name },
        statsServer: key.kind === 'daily' || key.server === player.server ? undefined : player.server,
        state: await begin(),
      };
      const events = old ? this.sessions.gameOf(old).abandon(old.state).events : [];
      await this.sessions.save(key, session, { server: player.server, events, names: session.names });
      return this.#board(key, session);
    });
  }

  /** A press on a question that has moved on changes nothing, and gets the current board. */
  async press({ key, id, step }: BoardRef, press: Press, player: Player): Promise<MoveResult> {
    const channel = key.kind === 'public' ? key.channel : '';
    const attempt = { hasAdvanced: false };
    const pressing = this.#pressing.get(channel) ?? new Set();
    this.#pressing.set(channel, pressing.add(attempt));
    try {
      return await this.#withGame(key, async (session) => {
        if (session?.id !== id) throw new UserError(t('game.over'));
        const game = this.sessions.gameOf(session);
        const move = session.step === step ? game.parsePress(press.action, press.values) : undefined;
        const viewer = press.isOnOwnBoard || (move && game.ownBoards?.opens(move)) ? player.id : undefined;
        if (!move) return this.#board(key, session, [], viewer);
        const reason = game.whyNot(session.state, move, player);
        if (reason) throw new UserError(reason);
        const result = await this.#play(key, session, move, player, viewer);
        attempt.hasAdvanced = 'ref' in result && result.ref.step !== step;
        return result;
      });
    } finally {
      pressing.delete(attempt);
      if (pressing.size === 0) this.#pressing.delete(channel);
    }
  }

  isListening(channel: string): boolean {
    return this.sessions.hasGame(channel);
  }

  /** Undefined when there is no game, or the text is only chat. */
  handleTypedMove(
    key: PublicKey,
    typed: Typed,
    author: Omit<Player, 'language'>,
  ): Promise<Board | undefined> {
    const { text, isAddressed } = typed;
    const rivals = [...(this.#pressing.get(key.channel) ?? [])];
    return this.#withGame(key, async (session) => {
      if (!session || !(isAddressed || this.#isHeard(session, author.id))) return undefined;
      const ignore = (why?: Message): Board | undefined =>
        isAddressed ? this.#board(key, session, noticeLine(why)) : undefined;
      // Typed and pressed together, both answered one question. The next has not been seen yet.
      if (rivals.some(({ hasAdvanced }) => hasAdvanced)) return ignore();
      const game = this.sessions.gameOf(session);
      const player = { ...author, language: session.language };
      const move = game.parseText(session.state, text, session.language);
      const reason = move ? game.whyNot(session.state, move, player) : t('game.not-a-move');
      if (!move || reason) return ignore(reason);
      try {
        const result = await this.#play(key, session, move, player);
        return result.kind === 'board' ? result : ignore(t('game.buttons-only'));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return this.#board(key, session, noticeLine(error.reason, '⚠️'));
      }
    }).catch((error: unknown) => {
      // When the store fails, only what is plainly a move is worth interrupting the chat for.
      if (isAddressed || (readWord(text) ?? readDigits(text)) || Object(error).during === 'save') throw error;
      return undefined;
    });
  }

  show(key: SessionKey): Promise<Board | undefined> {
    return this.#withGame(key, async (session) => session && this.#board(key, session));
  }

  /** Ends a game that is the player's own or, with `isForced`, anyone's. Gives its last board, or why not. */
  stop(key: ChannelKey, player: Player, isForced: boolean): Promise<Board | 'no game' | 'not theirs'> {
    return this.sessions.exclusively(key, async () => {
      const session = await this.sessions.loadOrSetAside(key);
      if (!session || this.sessions.isExpired(session)) return 'no game';
      if (session.starter !== player.id && !isForced) return 'not theirs';
      const { farewell, events } = this.sessions.gameOf(session).abandon(session.state);
      // Nobody is marked down because someone else stopped the game.
      const fair = events.filter((event) => event.kind !== 'gaveUp' || event.player === player.id);
      await this.sessions.save(key, undefined, { server: player.server, events: fair, names: session.names });
      return { ...this.#board(key, session), view: farewell };
    });
  }

  /** Notes which message shows a public game now. Gives the one that did before, unless the game is over. */
  noteBoard({ key, id }: BoardRef, board: string, token?: string): Promise<string | undefined> {
    return this.#withGame(key, async (session) => {
      if (key.kind !== 'public' || session?.id !== id) return undefined;
      const needsToken = token && this.sessions.gameOf(session).ownBoards;
      const boardToken = needsToken ? { token, at: this.now() } : undefined;
      await this.sessions.save(key, { ...session, board, boardToken });
      return session.board;
    });
  }

  #withGame<Value>(key: SessionKey, task: (session: Session | undefined) => Promise<Value>): Promise<Value> {
    return this.sessions.exclusively(key, async () => {
      const session = await this.sessions.load(key);
      return task(
        session && !this.sessions.isExpired(session) ? await this.#current(key, session) : undefined,
      );
    });
  }

  /** The session once any deadline that is past has taken effect. */
  async #current(key: SessionKey, session: Session | undefined): Promise<Session | undefined> {
    const deadline = session && this.sessions.gameOf(session).deadline;
    if (!deadline || key.kind === 'daily' || (deadline.of(session.state) ?? Infinity) > this.now())
      return session;
    const { state, events } = deadline.pass(session.state);
    const after = { ...session, state, step: session.step + 1 };
    await this.sessions.save(key, after, {
      server: session.statsServer ?? key.server,
      events,
      names: session.names,
    });
    return after;
  }

  #isHeard(session: Session, author: string): boolean {
    const isBystander = author !== session.starter && !(author in session.names);
    const isBrief = isBystander && this.sessions.gameOf(session).isResting(session.state);
    return this.now() - session.touchedAt <= (isBrief ? OPEN_TO_BYSTANDERS : IDLE);
  }

  #mayReplace(key: SessionKey, old: Session): boolean {
    const isIdle = key.kind === 'public' && this.now() - old.touchedAt >= IDLE;
    return isIdle || this.sessions.isExpired(old) || this.sessions.gameOf(old).isResting(old.state);
  }

  #board(key: SessionKey, session: Session, above: Line[] = [], viewer?: string): Board {
    const game = this.sessions.gameOf(session);
    const own = viewer === undefined ? undefined : game.ownBoards?.show(session.state, viewer);
    return {
      kind: 'board',
      view: headed(own ?? game.show(session.state), ...above),
      ref: { key, id: session.id, step: session.step },
      session,
      audience: game.ownBoards && (own ? 'player' : 'everyone'),
    };
  }

  async #play(
    key: SessionKey,
    before: Session,
    move: AnyMove,
    player: Player,
    viewer?: string,
  ): Promise<MoveResult> {
    const game = this.sessions.gameOf(before);
    const outcome = await game.play(before.state, move, player);
    const ref = { key, id: before.id, step: before.step };
    const names = namesWith(before, player);
    const save = async (
      state: unknown,
      steps: number,
      events: GameEvent[] = [],
      ifUnsaved?: Message,
    ): Promise<Session> => {
      const starter = game.starterOf?.(state) ?? before.starter;
      const { language } = player;
      const after = {
        ...before,
        state,
        starter,
        names,
        language,
        step: before.step + steps,
        touchedAt: this.now(),
      };
      await this.sessions.save(key, after, { server: player.server, events, names }, ifUnsaved);
      return after;
    };
    switch (outcome.kind) {
      case 'unchanged':
        return this.#board(key, before, [], viewer);
      case 'updated':
        return this.#board(
          key,
          await save(outcome.state, 0, outcome.events),
          noticeLine(outcome.notice),
          viewer,
        );
      case 'advanced': {
        const after = await save(outcome.state, 1, outcome.events, outcome.ifUnsaved);
        return this.#board(key, after, noticeLine(outcome.notice), viewer);
      }
      case 'ended':
        await this.sessions.save(key, undefined, {
          server: player.server,
          events: outcome.events ?? [],
          names,
        });
        return { kind: 'board', view: outcome.farewell, ref, session: before };
      case 'form':
        return { kind: 'form', form: outcome.form, ref };
      case 'privateReply':
        if (outcome.state !== undefined) await save(outcome.state, 0);
        return { kind: 'privateReply', view: outcome.view, ref };
      case 'announcement':
        await save(outcome.state, 0, outcome.events);
        return { kind: 'announcement', view: outcome.view };
    }
  }
}
