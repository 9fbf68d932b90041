import type { Cell } from '../level.ts';
import { FIRM } from '../traits.ts';
import { Static } from './static.ts';

export class Ground extends Static {
  constructor(home: Cell) {
    super(home, FIRM);
  }
}
