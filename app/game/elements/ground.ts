import { indexOfCell } from '../changes.ts';
import type { Cell } from '../level.ts';
import { FIRM } from '../traits.ts';
import { Static } from './static.ts';

const SHARED: Ground[] = [];

export class Ground extends Static {
  /** Ground has no state, and most of a level is ground, so all levels share one object for each cell. */
  static at(home: Cell): Ground {
    SHARED[indexOfCell(home)] ??= new Ground(home, FIRM);
    return SHARED[indexOfCell(home)] as Ground;
  }
}
