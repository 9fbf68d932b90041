import { type Changes, type Colour, leverBit } from '../changes.ts';
import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import { Static } from './static.ts';

/** Ground while it is shut, and air while it is open. */
export class Block extends Static {
  private readonly bit: number;

  constructor(
    home: Cell,
    readonly colour: Colour,
    /** Whether it is shut at first. */
    override readonly solid: boolean,
  ) {
    super(home, WHOLE_CELL);
    this.bit = leverBit(colour);
  }

  isShut({ levers }: Changes): boolean {
    return this.solid === ((levers & this.bit) === 0);
  }
}
