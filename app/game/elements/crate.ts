import type { Cell } from '../level.ts';
import { Element, WHOLE_CELL } from './element.ts';

/** A crate as the grid has it. Crates are all alike, so where they are now is a part of `Changes`. */
export class Crate extends Element {
  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }
}
