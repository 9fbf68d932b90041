import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import { Static } from './static.ts';

/** It holds Ricky while he is exactly in its cell. */
export class Rope extends Static {
  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }
}
