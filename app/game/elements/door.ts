import type { Cell } from '../level.ts';
import { box } from './element.ts';
import { Static } from './static.ts';

/** Open while Ricky holds a key. Its box is narrow, so that he is well inside before the level ends. */
export class Door extends Static {
  constructor(home: Cell) {
    super(home, box(8, 0, 4, 20));
  }
}
