import { type Changes, type Colour, leverBit } from '../changes.ts';
import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import { Static } from './static.ts';

/** Entering its cell swaps the shut and open blocks of its colour. Levers of one colour move together. */
export class Lever extends Static {
  constructor(
    home: Cell,
    readonly colour: Colour,
  ) {
    super(home, WHOLE_CELL);
  }

  isThrown({ levers }: Changes): boolean {
    return (levers & leverBit(this.colour)) !== 0;
  }
}
