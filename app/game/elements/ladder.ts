import type { Cell } from '../level.ts';
import { LADDER } from '../traits.ts';
import { Static } from './static.ts';

export class Ladder extends Static {
  constructor(home: Cell) {
    super(home, LADDER);
  }
}
