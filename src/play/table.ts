import { randomBytes } from 'node:crypto';
import type { Game, Move, Player } from '../game/game.js';
import { Refusal } from '../game/refusal.js';
import { type Clock, MINUTE } from '../game/time.js';
import { readDigits, readWord } from '../game/typed.js';
import { type Form, headed, line, type View } from '../game/view.js';
import type { Store } from '../store/store.js';
import type { Seat, Ticket } from './seat.js';
import type { Seating } from './seating.js';
import type { Sitting } from './sittings.js';

export const IDLE = 15 * MINUTE;
const IDLE_BETWEEN_ROUNDS = MINUTE;

export interface Board {
  kind: 'board';
  view: View;
  ticket: Ticket;
}

export interface Busy {
  kind: 'busy';
  board: string | undefined;
}

/** What to show for a move. Whatever the move changed is already saved. */
export type Result =
  | Board
  | { kind: 'aside'; draw: () => Promise<View>; ticket: Ticket }
  | { kind: 'announcement'; view: View }
  | { kind: 'form'; form: Form; ticket: Ticket };

export type PublicSeat = Extract<Seat, { kind: 'public' }>;

/** Runs games: load, apply one move, save. */
export class Table {
  /** The step that a press is answering right now, by channel. */
  readonly #pressing = new Map<string, number>();

  constructor(
    private readonly seating: Seating,
    private readonly store: Store,
    private readonly now: Clock,
  ) {}

  /** Starts a game, unless the seat has one that should stay. A private one is then brought back. */
  start<State>(
    seat: Seat,
    player: Player,
    game: Game<State>,
    begin: () => Promise<State>,
  ): Promise<Board | Busy> {
    return this.seating.at(seat, async (place) => {
      const old = await this.store.readOrSetAside(place);
      if (old && !this.#mayReplace(seat, old, player)) {
        if (seat.kind === 'public') return { kind: 'busy', board: old.board };
        const notice = 'Here is your private game. To start another, finish it or use /stop.';
        return this.#board(seat, old, seat.kind === 'private' ? notice : undefined);
      }
      const id = randomBytes(6).toString('base64url');
      const sitting = {
        id,
        game: game.name,
        starter: player.id,
        step: 0,
        touchedAt: this.now(),
        state: await begin(),
      };
      await this.seating.save(
        seat,
        sitting,
        player.server,
        old && this.seating.gameOf(old).abandon(old.state).facts,
      );
      return this.#board(seat, sitting);
    });
  }

  /** A press on a question that has moved on changes nothing, and gets the current board. */
  async press({ seat, id, step }: Ticket, move: Move, player: Player, board?: string): Promise<Result> {
    const channel = seat.kind === 'public' ? seat.channel : '';
    this.#pressing.set(channel, step);
    try {
      return await this.#withGame(seat, async (sitting) => {
        if (sitting?.id !== id)
          throw new Refusal('That game is over. Start another with /bagels or /twenty pick.');
        if (sitting.step !== step) return this.#board(seat, sitting);
        return this.#play(seat, { ...sitting, board: board ?? sitting.board }, move, player);
      });
    } finally {
      this.#pressing.delete(channel);
    }
  }

  isListening(channel: string): boolean {
    return this.seating.hasGame(channel);
  }

  /** Undefined when the text is only chat. */
  hear(seat: PublicSeat, text: string, player: Player): Promise<Result | undefined> {
    const racedStep = this.#pressing.get(seat.channel);
    return this.seating.at(seat, async (place) => {
      const sitting = await this.store.read(place).catch((error: unknown) => {
        // With no game to ask, only what is plainly a move is worth interrupting the chat for.
        if (readWord(text) ?? readDigits(text)) throw error;
        return undefined;
      });
      if (!sitting || this.now() - sitting.touchedAt > IDLE) return undefined;
      // Typed and pressed together, both answered one question. The next has not been seen yet.
      if (racedStep === sitting.step - 1) return undefined;
      const move = this.seating.gameOf(sitting).read(sitting.state, text, player);
      return move && this.#play(seat, sitting, move, player);
    });
  }

  show(seat: Seat): Promise<Board | undefined> {
    return this.#withGame(seat, async (sitting) => sitting && this.#board(seat, sitting));
  }

  /** Gives the game's last words, or why there are none. */
  stop(seat: Seat, player: Player): Promise<View | 'no game' | 'not allowed'> {
    return this.seating.at(seat, async (place) => {
      const sitting = await this.store.readOrSetAside(place);
      if (!sitting || this.seating.isExpired(sitting)) return 'no game';
      if (sitting.starter !== player.id && !player.isModerator) return 'not allowed';
      const { farewell, facts } = this.seating.gameOf(sitting).abandon(sitting.state);
      // Nobody is marked down because someone else stopped the game.
      const ownFacts = facts.filter((fact) => fact.player === player.id);
      await this.seating.save(seat, undefined, player.server, ownFacts);
      return farewell;
    });
  }

  /** Notes which message shows a public game, so that others can be sent to it. */
  pin({ seat, id }: Ticket, board: string): Promise<void> {
    return this.#withGame(seat, async (sitting) => {
      if (seat.kind === 'public' && sitting?.id === id)
        await this.seating.save(seat, { ...sitting, board }, seat.server);
    });
  }

  #withGame<Value>(seat: Seat, task: (sitting: Sitting | undefined) => Promise<Value>): Promise<Value> {
    return this.seating.at(seat, async (place) => {
      const sitting = await this.store.read(place);
      return task(sitting && !this.seating.isExpired(sitting) ? sitting : undefined);
    });
  }

  #mayReplace(seat: Seat, old: Sitting, player: Player): boolean {
    const idle = this.now() - old.touchedAt;
    if (this.seating.isExpired(old) || (seat.kind === 'public' && idle >= IDLE)) return true;
    return (
      this.seating.gameOf(old).isResting(old.state) &&
      (old.starter === player.id || idle >= IDLE_BETWEEN_ROUNDS)
    );
  }

  #board(seat: Seat, sitting: Sitting, notice?: string): Board {
    const view = this.seating.gameOf(sitting).show(sitting.state);
    return {
      kind: 'board',
      view: notice ? headed(view, line(`ℹ️ ${notice}`)) : view,
      ticket: { seat, id: sitting.id, step: sitting.step },
    };
  }

  async #play(seat: Seat, before: Sitting, move: Move, player: Player): Promise<Result> {
    const outcome = await this.seating.gameOf(before).play(before.state, move, player);
    const { state, farewell, facts } = outcome;
    const step = before.step + (state === undefined || outcome.sameQuestion ? 0 : 1);
    const after = state === undefined ? before : { ...before, state, step, touchedAt: this.now() };
    if (farewell || after !== before)
      await this.seating.save(seat, farewell ? undefined : after, player.server, facts);

    const ticket = { seat, id: after.id, step };
    if (farewell) return { kind: 'board', view: farewell, ticket };
    if (outcome.form) return { kind: 'form', form: outcome.form, ticket };
    if (outcome.aside) return { kind: 'aside', draw: outcome.aside, ticket };
    if (outcome.announcement) return { kind: 'announcement', view: outcome.announcement };
    return this.#board(seat, after, outcome.notice);
  }
}
