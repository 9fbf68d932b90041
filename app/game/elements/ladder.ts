import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import { Static } from './static.ts';

export class Ladder extends Static {
  override readonly climbable = true;

  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }
}
