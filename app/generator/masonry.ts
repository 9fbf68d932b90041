import { SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import type { Dice } from './dice.ts';
import { ACROSS, type Board, boardOf, indexOf } from './sketch/board.ts';

export const LAST = BOARD_CELLS - 1;
const { air, ground, ladder, rope } = SYMBOLS;

export interface Floor {
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

/** Bare ground being drawn. */
export class Masonry {
  readonly board: Board = boardOf(Array(BOARD_CELLS).fill(air.repeat(BOARD_CELLS)));

  /** Of a place that stands on the ground. */
  readonly groundRow: number;

  constructor(readonly dice: Dice) {
    this.groundRow = dice.between(16, 18);
  }

  fill(top: number, bottom: number, left: number, right: number, symbol: string = ground): void {
    for (let row = Math.max(top, 0); row <= Math.min(bottom, LAST); row++) {
      for (let column = Math.max(left, 0); column <= Math.min(right, LAST); column++)
        this.board[indexOf({ column, row })] = symbol;
    }
  }

  /** Rows that narrow by `step` at each end, going up (-1) or down (1) from a floor: a roof, or a keel. */
  taper({ row, left, right }: Floor, way: number, step: number, rows: number): void {
    for (let along = 1; along <= rows; along++)
      this.fill(row + way * along, row + way * along, left + step * along, right - step * along);
  }

  /** The floors' rows from the lowest up, and how far each is set in from the sides. */
  storeys(
    lowest: number,
    highest: number,
    insetAt: (storey: number, count: number) => readonly [number, number],
  ): Floor[] {
    const rows = [lowest];
    for (let row = lowest - this.dice.pick([3, 3, 4]); row >= highest; row -= this.dice.pick([3, 3, 3, 4, 4, 5]))
      rows.push(row);
    return rows.map((row, storey) => {
      const [left, right] = insetAt(storey, rows.length);
      this.fill(row, row, left, LAST - right);
      return { row, left, right: LAST - right };
    });
  }

  /** On each storey but the lowest few, up to the floor above. */
  walls(floors: readonly Floor[], fromStorey: number, thickness = 1): void {
    floors.slice(fromStorey + 1).forEach((above, index) => {
      const below = floors[fromStorey + index] as Floor;
      const [left, right] = [Math.max(above.left, below.left), Math.min(above.right, below.right)];
      this.fill(above.row, below.row, left + 1 - thickness, left);
      this.fill(above.row, below.row, right, right + thickness - 1);
    });
  }

  /** A roof on walls, over the top floor. */
  cap({ row, left, right }: Floor, step: number): void {
    const eaves = { row: row - 3, left: left - 1, right: right + 1 };
    this.fill(eaves.row, row, left, left);
    this.fill(eaves.row, row, right, right);
    this.fill(eaves.row, eaves.row, eaves.left, eaves.right);
    this.taper(eaves, -1, step, 4);
  }

  /** Stubs under the floors, spaced evenly from both ends. */
  corbels(floors: readonly Floor[]): void {
    const [inset, width] = [this.dice.between(1, 4), this.dice.between(1, 2)];
    for (const { row, left, right } of floors) {
      this.fill(row + 1, row + 1, left + inset, left + inset + width - 1);
      this.fill(row + 1, row + 1, right - inset - width + 1, right - inset);
    }
  }

  /** Pairs of openings in ground that is too deep to matter: portholes, arches, attic windows. */
  windows(): void {
    const [every, first] = [this.dice.between(2, 4), this.dice.between(0, 3)];
    const isDeep = (at: number): boolean =>
      [-ACROSS, 0, ACROSS].every((down) => [-1, 0, 1].every((across) => this.board[at + down + across] === ground));
    for (let row = 1; row < LAST; row++) {
      for (let column = 1 + first; column < LAST / 2; column += every) {
        const pair = [column, LAST - column].map((each) => indexOf({ column: each, row }));
        if (pair.every(isDeep)) for (const at of pair) this.board[at] = air;
      }
    }
  }

  /** A ladder through every floor from `low` to `high`, and a little above. Returns the row of its top. */
  mast(column: number, low: Floor, high: Floor, above: number): number {
    this.fill(high.row - above, low.row - 1, column, column, ladder);
    return high.row - above;
  }

  /** Between the tops of two masts. */
  sling(row: number, left: number, right: number): void {
    this.fill(row, row, left + 1, right - 1, rope);
  }

  /** Most storeys get one. The search adds others if the puzzle needs them. */
  ladders(floors: readonly Floor[]): void {
    let last = -BOARD_CELLS;
    floors.slice(1).forEach((above, storey) => {
      const below = floors[storey] as Floor;
      const overFloor = indexOf({ column: 0, row: above.row + 1 });
      if (this.board.slice(overFloor, overFloor + BOARD_CELLS).includes(ladder)) return;
      const isClear = (column: number): boolean => {
        const [top, foot] = [indexOf({ column, row: above.row }), indexOf({ column, row: below.row })];
        const isAir = (at: number): boolean => this.board[at] === air;
        return (
          Math.abs(column - last) > 3 &&
          this.board[foot] === ground &&
          this.board[top] === ground &&
          [top - ACROSS, top + ACROSS, foot - ACROSS].every(isAir)
        );
      };
      const columns = Array.from({ length: above.right - above.left - 1 }, (_, along) => above.left + 1 + along).filter(
        isClear,
      );
      if (columns.length === 0 || this.dice.chance(12)) return;
      last = this.dice.pick(columns);
      this.fill(above.row, below.row - 1, last, last, ladder);
    });
  }
}
