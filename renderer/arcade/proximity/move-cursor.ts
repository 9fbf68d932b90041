import { signal } from '@preact/signals';
import { type Coordinates, cellAt, coordinatesOf, isOnBoard } from '../../../app/arcade/proximity/hex-grid.ts';
import { type Move, type Position, playableValues } from '../../../app/arcade/proximity/position.ts';
import type { Direction } from '../../../app/game/command.ts';
import { STEPS } from '../../../app/game/geometry.ts';

/** The cell and tile that a human player is pointing at, before the move is made. */
export class MoveCursor {
  private readonly pointedAt = signal<Coordinates | undefined>(undefined);
  private readonly wanted = signal(1);
  /** When tiles are chosen with keys or a pad, the cell is picked first, and then the arrows pick the tile. */
  readonly isPickingTile = signal(false);

  /** The cell that a finger has lifted from. A second tap there plays it. */
  readonly tapped = signal<number | undefined>(undefined);

  cellOn(position: Position): number {
    const at = this.pointedAt.value;
    const middle: Coordinates = [(position.columns - 1) >> 1, (position.rows - 1) >> 1];
    return cellAt(position, at && isOnBoard(position, at) ? at : middle);
  }

  /** The wanted tile, or the nearest that is left. */
  valueOn(position: Position): number {
    const values = playableValues(position);
    return values.find((value) => value >= this.wanted.value) ?? values.at(-1) ?? 0;
  }

  /** Undefined if the cell is taken. */
  moveOn(position: Position): Move | undefined {
    const cell = this.cellOn(position);
    return position.cells[cell] === 0 ? [...coordinatesOf(position, cell), this.valueOn(position)] : undefined;
  }

  pointAt(position: Position, cell: number): void {
    if (cell !== this.cellOn(position)) this.pointedAt.value = coordinatesOf(position, cell);
  }

  want(value: number): void {
    this.wanted.value = value;
  }

  /** False at the board's edge. */
  step(position: Position, direction: Direction): boolean {
    const [[x, y], [across, down]] = [coordinatesOf(position, this.cellOn(position)), STEPS[direction]];
    const at: Coordinates = [x + across, y + down];
    if (isOnBoard(position, at)) this.pointedAt.value = at;
    return isOnBoard(position, at);
  }

  stepValue(position: Position, step: number): void {
    const values = playableValues(position);
    this.want(values[values.indexOf(this.valueOn(position)) + step] ?? this.valueOn(position));
  }
}
