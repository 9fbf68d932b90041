import { overlaps } from '../bodies.ts';
import { type Colour, colourBit, type Switches } from '../changes.ts';
import type { Cell } from '../level.ts';
import { FIRM, NO_TRAITS, type Traits } from '../traits.ts';
import { type Look, Mechanism, type MechanismView } from './mechanism.ts';

const FLASH_TICKS = 9;

/** Ground while it is shut, and air while it is open. */
export class Block extends Mechanism {
  private readonly bit: number;

  constructor(
    home: Cell,
    readonly colour: Colour,
    private readonly isShutAtFirst: boolean,
  ) {
    super(home);
    this.bit = colourBit(colour);
  }

  traitsIn(switches: Switches): Traits {
    return this.isShut(switches) ? FIRM : NO_TRAITS;
  }

  react(): void {}

  /** A block that shuts on him is drawn shut only once he is clear of it, unless he cannot get clear. */
  lookIn({ switches, earlier, hero, isHeroStuck }: MechanismView): Look {
    const isShut = this.isShut(switches);
    const isHeInside = overlaps(hero, this.home.column, this.home.row);
    const resting = isShut && (!isHeInside || isHeroStuck) ? 'shut' : 'open';
    return { picture: `block-${this.colour}-${isShut === this.isShut(earlier(FLASH_TICKS)) ? resting : 'flash'}` };
  }

  private isShut({ levers, held }: Switches): boolean {
    return this.isShutAtFirst === (((levers ^ held) & this.bit) === 0);
  }
}
