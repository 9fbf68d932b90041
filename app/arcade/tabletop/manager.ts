import { t } from '../../text/catalogue.ts';
import { Board } from './board.ts';
import { readReply } from './correspondence.ts';
import type { Game, GameTypes, Setup } from './game.ts';
import { Pending } from './pending.ts';
import { Computer, Person, type Player, type PlayerServices } from './players.ts';
import { type GameRecord, parseSavedGame } from './saved-game.ts';
import { Table, type TableEvent } from './table.ts';
import type { TextProblem } from './text-lines.ts';

const JUMPED: readonly TableEvent[] = [{ type: 'jumped' }];

/** Runs the loop: tell the observers, ask the player, have the referee check, have the board move. It starts paused. */
export class Manager<T extends GameTypes> extends Table<T> {
  private readonly human = new Person<T>();
  private readonly correspondent = new Person<T>();
  private readonly pending = new Pending((error) => this.fail(error));

  constructor(
    game: Game<T>,
    setup: Setup<T>,
    private readonly surroundings: PlayerServices<T>,
  ) {
    super(game, setup);
  }

  /** Supplies a human's move. Returns the objection, if there is one. */
  play(move: T['move']): string | undefined {
    const objection = this.human.isAsked
      ? this.game.referee.objectionTo(this.position, move)
      : t('tabletop.not-your-turn');
    if (!objection) this.human.supply([move]);
    return objection;
  }

  /** Supplies a correspondent's reply. A refused one changes nothing. */
  takeReply(text: string): TextProblem | undefined {
    if (!this.correspondent.isAsked) return { line: 1, message: t('reply.not-awaited') };
    const reply = readReply(this.game, this.record, text);
    if ('problem' in reply) return reply.problem;
    this.correspondent.supply(reply.added);
    return undefined;
  }

  newGame(setup: Setup<T>): void {
    this.restore({ setup, moves: [], played: 0 });
  }

  /** A refused text changes nothing. */
  load(text: string): TextProblem | undefined {
    const read = parseSavedGame(this.game, text);
    if ('problem' in read) return read.problem;
    this.restore(read);
    return undefined;
  }

  restore({ setup, moves, played }: GameRecord<T>): void {
    this.currentSetup = setup;
    this.board = new Board(this.game, setup);
    for (const move of moves) this.board.make(move);
    this.goTo(played);
  }

  undo(): void {
    this.goTo(this.nextStop(-1) ?? this.board.played);
  }

  redo(): void {
    this.goTo(this.nextStop(1) ?? this.board.moves.length);
  }

  goTo(moveCount: number): void {
    this.replayEnd = undefined;
    this.board.goTo(moveCount);
    this.carryOn(JUMPED);
  }

  /** Gives up the moves that could be redone, and plays on from here. */
  playOn(): void {
    this.replayEnd = undefined;
    this.board.forgetUndone();
    this.carryOn();
  }

  /** Shows the game from its start up to the present, and then plays on. */
  replay(): void {
    this.replayEnd = this.record.played || undefined;
    this.board.goTo(0);
    this.carryOn(JUMPED);
  }

  askForHint(): void {
    this.carryOn();
    if (this.status !== 'human') return;
    const { levels, see } = this.game.strategy;
    this.pending.await(
      (onCancel) => this.surroundings.think(levels.at(-1) ?? '', see(this.position), onCancel),
      (move) => {
        this.hinted = move;
        this.notify(this, [{ type: 'hinted' }]);
      },
    );
  }

  pause(): void {
    this.isPaused = true;
    this.carryOn();
  }

  resume(): void {
    this.isPaused = false;
    this.carryOn();
  }

  changePlayer(index: number, who: string): void {
    const seats = this.setup.seats.map((seat, each) => (each === index ? { ...seat, who } : seat));
    this.currentSetup = { ...this.setup, seats };
    this.carryOn();
  }

  /** Every change comes through here, and so cancels whatever was pending. */
  private carryOn(events: readonly TableEvent[] = []): void {
    this.pending.cancel();
    this.hinted = undefined;
    const isCurrent = this.pending.watch();
    this.notify(this, events);
    // An observer may itself have paused the game or begun another.
    if (!isCurrent()) return;
    if (this.status === 'replaying') {
      this.pending.await(
        (onCancel) => this.surroundings.shown(onCancel),
        () => this.replayNext(),
      );
    }
    const player = this.playerToAsk();
    if (!player) return;
    this.pending.await(
      (onCancel) => player.ask(this.position, onCancel),
      (moves) => this.make(moves),
    );
  }

  private playerToAsk(): Player<T> | undefined {
    const { status } = this;
    if (status === 'computer') return new Computer(this.mover.who, this.game.strategy, this.surroundings);
    return status === 'human' || status === 'correspondent' ? this[status] : undefined;
  }

  private make(moves: readonly T['move'][]): void {
    const events: TableEvent[] = [];
    for (const move of moves) {
      const objection = this.game.referee.objectionTo(this.position, move);
      if (objection) {
        this.fail(new Error(t('tabletop.illegal-move', { name: this.mover.name, objection })));
        return;
      }
      this.board.make(move);
      events.push({ type: 'moved', number: this.board.played });
    }
    this.carryOn(events);
  }

  private replayNext(): void {
    this.board.goTo(this.board.played + 1);
    if (this.board.played === this.replayEnd) this.replayEnd = undefined;
    this.carryOn([{ type: 'moved', number: this.board.played }]);
  }

  private fail(error: unknown): void {
    this.isPaused = true;
    this.carryOn([{ type: 'failed', error }]);
  }
}
