import type { Static } from './elements/static.ts';
import { BOARD_CELLS } from './rules.ts';

/** The part of a level that never changes: what blocks, and what holds. */
export class Terrain {
  private readonly byCell: (Static | undefined)[] = new Array(BOARD_CELLS * BOARD_CELLS).fill(undefined);

  constructor(scenery: readonly Static[]) {
    for (const element of scenery) {
      this.byCell[element.home.row * BOARD_CELLS + element.home.column] = element;
    }
  }

  /** Ground, or the wall beyond the left, right or top edge. The bottom is open. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= BOARD_CELLS || row < 0 || this.at(column, row)?.solid === true;
  }

  isLadder(column: number, row: number): boolean {
    return this.at(column, row)?.climbable === true;
  }

  hasFloor(column: number, row: number): boolean {
    return this.at(column, row + 1)?.solid === true || this.isLadder(column, row + 1);
  }

  private at(column: number, row: number): Static | undefined {
    const onBoard = column >= 0 && column < BOARD_CELLS && row >= 0 && row < BOARD_CELLS;
    return onBoard ? this.byCell[row * BOARD_CELLS + column] : undefined;
  }
}
