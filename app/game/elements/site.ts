import type { Effect } from '../effects.ts';
import type { Cell } from '../level.ts';

/** What an element may know of its level as it is made: the grid as written, and the seed. */
export interface Site {
  readonly seed: number;
  /** The cells with the same symbol as this one, itself included, in reading order. */
  cellsLike(cell: Cell): readonly Cell[];
  /** Whether a patrol turns before the cell. So it does at the board's edges. */
  turnsEnemies(cell: Cell): boolean;
  /** Whether a walker can stand in the cell. */
  hasFloor(cell: Cell): boolean;
  /** The effect that the level gives the pickup in the cell. Null for a mystery. */
  namedEffect(cell: Cell): Effect | null;
}
