import type { Cell } from '../level.ts';
import { ROPE } from '../traits.ts';
import { Static } from './static.ts';

/** It holds Ricky while he is exactly in its cell. */
export class Rope extends Static {
  constructor(home: Cell) {
    super(home, ROPE);
  }
}
