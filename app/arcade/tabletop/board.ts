import { clamp } from '../../game/geometry.ts';
import type { Game, GameTypes, Setup } from './game.ts';

/** The position and its history. It makes and takes back moves without judging them. */
export class Board<T extends GameTypes> {
  private readonly positions: T['position'][];
  private readonly made: T['move'][] = [];
  private cursor = 0;

  constructor(
    private readonly game: Game<T>,
    setup: Setup<T>,
  ) {
    this.positions = [game.start(setup)];
  }

  get position(): T['position'] {
    return this.positionAfter(this.cursor);
  }

  /** Those that were taken back included. */
  get moves(): readonly T['move'][] {
    return this.made;
  }

  /** How many of the moves stand. */
  get played(): number {
    return this.cursor;
  }

  positionAfter(moveCount: number): T['position'] {
    return this.positions[moveCount];
  }

  make(move: T['move']): void {
    this.forgetUndone();
    this.positions.push(this.game.after(this.position, move));
    this.cursor = this.made.push(move);
  }

  /** Takes moves back, or makes them again. */
  goTo(moveCount: number): void {
    this.cursor = clamp(moveCount, 0, this.made.length);
  }

  forgetUndone(): void {
    this.made.length = this.cursor;
    this.positions.length = this.cursor + 1;
  }
}
