import { Observable } from '../../game/control/observable.ts';
import { Board } from './board.ts';
import { makeLetter } from './correspondence.ts';
import type { Game, GameTypes, Result, Seat, Setup } from './game.ts';
import { type GameRecord, makeSavedGame } from './saved-game.ts';
import { CORRESPONDENT, HUMAN, shownSeats } from './seats.ts';

/** `reviewing`: an earlier position is up, with no human to move, and play waits so as not to wipe the later moves. */
export type Status = 'human' | 'computer' | 'correspondent' | 'reviewing' | 'replaying' | 'paused' | 'over';

/** `moved` names the history's move, from 1, that has just been made or replayed. `jumped` is any other change of position. */
export type TableEvent =
  | { readonly type: 'moved'; readonly number: number }
  | { readonly type: 'jumped' | 'hinted' }
  | { readonly type: 'failed'; readonly error: unknown };

/** The side of the manager that observers read. */
export abstract class Table<T extends GameTypes> extends Observable<Table<T>, TableEvent> {
  protected currentSetup: Setup<T>;
  protected board: Board<T>;
  protected isPaused = true;
  /** During a replay, the move that it will stop at. */
  protected replayEnd: number | undefined;
  protected hinted: T['move'] | undefined;

  constructor(
    readonly game: Game<T>,
    setup: Setup<T>,
  ) {
    super();
    this.currentSetup = setup;
    this.board = new Board(game, setup);
  }

  get setup(): Setup<T> {
    return this.currentSetup;
  }

  /** With their names as they are shown. */
  get seats(): Seat[] {
    return shownSeats(this.game, this.setup.seats);
  }

  get history(): Pick<Board<T>, 'moves' | 'played' | 'positionAfter'> {
    return this.board;
  }

  get position(): T['position'] {
    return this.board.position;
  }

  get turn(): number {
    return this.game.referee.turnOf(this.position);
  }

  get mover(): Seat {
    return this.seats[this.turn] as Seat;
  }

  get result(): Result | undefined {
    return this.game.referee.resultOf(this.position);
  }

  get hint(): T['move'] | undefined {
    return this.hinted;
  }

  get status(): Status {
    if (this.isPaused) return 'paused';
    if (this.replayEnd !== undefined) return 'replaying';
    if (this.result) return 'over';
    const { who } = this.mover;
    if (who === HUMAN) return who;
    if (this.canRedo) return 'reviewing';
    return who === CORRESPONDENT ? who : 'computer';
  }

  get canUndo(): boolean {
    return this.nextStop(-1) !== undefined;
  }

  get canRedo(): boolean {
    return this.board.played < this.board.moves.length;
  }

  get record(): GameRecord<T> {
    return { setup: this.setup, moves: this.board.moves, played: this.replayEnd ?? this.board.played };
  }

  toText(): string {
    return makeSavedGame(this.game, this.record);
  }

  /** The text to send to the correspondent whose turn it is, or else to the first. Undefined if there is none. */
  toLetter(): string | undefined {
    const whos = this.setup.seats.map(({ who }) => who);
    const reader = whos[this.turn] === CORRESPONDENT ? this.turn : whos.indexOf(CORRESPONDENT);
    return reader < 0 ? undefined : makeLetter(this.game, this.record, reader);
  }

  /** The nearest turn of a human's that way in the history; with no human at the table, of anyone's. */
  protected nextStop(step: 1 | -1): number | undefined {
    const { board, game, setup } = this;
    const hasHuman = setup.seats.some(({ who }) => who === HUMAN);
    for (let count = board.played + step; count >= 0 && count <= board.moves.length; count += step) {
      if (!hasHuman || setup.seats[game.referee.turnOf(board.positionAfter(count))]?.who === HUMAN) return count;
    }
    return undefined;
  }
}
