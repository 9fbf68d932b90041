import type { Cell } from '../level.ts';
import { Ground } from './ground.ts';

export class Belt extends Ground {
  constructor(
    home: Cell,
    /** -1 runs left, and 1 right. */
    readonly way: -1 | 1,
  ) {
    super(home);
  }
}
