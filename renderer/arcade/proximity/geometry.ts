import { coordinatesOf } from '../../../app/arcade/proximity/hex-grid.ts';
import { type HexSize, LARGE_HEX, SMALL_HEX } from '../../../app/arcade/proximity/hex-sizes.ts';
import { STANDARD } from '../../../app/arcade/proximity/position.ts';
import type { BoardSize } from '../../../app/arcade/tabletop/text-lines.ts';
import type { Point } from '../../../app/game/geometry.ts';

/** The room for cells, between the players above and the rack below, and inside the labels. */
const ROOM = { left: 19, top: 70, width: 376, height: 272 };

/** Where the cells of one board lie on the screen. */
export class Geometry {
  readonly hex: HexSize;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(readonly size: BoardSize) {
    const { columns, rows } = size;
    this.hex = columns <= STANDARD.columns && rows <= STANDARD.rows ? LARGE_HEX : SMALL_HEX;
    this.width = (columns + 0.5) * this.hex.width;
    this.height = (rows - 1) * this.hex.rowPitch + this.hex.height;
    this.left = Math.max(ROOM.left, Math.floor((ROOM.left + ROOM.width + 5 - this.width) / 2));
    this.top = ROOM.top + Math.floor((ROOM.height - this.height) / 2);
  }

  middleOf(cell: number): Point {
    const [column, row] = coordinatesOf(this.size, cell);
    const { width, height, rowPitch } = this.hex;
    return { x: this.left + (column + 0.5 + (row % 2) / 2) * width, y: this.top + row * rowPitch + height / 2 };
  }

  /** A point is in the hexagon whose centre is nearest to it. */
  cellUnder(x: number, y: number): number | undefined {
    const distances = Array.from({ length: this.size.columns * this.size.rows }, (_, cell) => {
      const middle = this.middleOf(cell);
      return Math.hypot(middle.x - x, middle.y - y);
    });
    const least = Math.min(...distances);
    return least <= this.hex.height / 2 ? distances.indexOf(least) : undefined;
  }
}
