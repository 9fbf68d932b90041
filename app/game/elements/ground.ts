import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import { Static } from './static.ts';

export class Ground extends Static {
  override readonly solid = true;

  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }
}
