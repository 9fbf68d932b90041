import { overlaps } from '../bodies.ts';
import { type Colour, colourBit, type Switches } from '../changes.ts';
import type { ChangeKind } from '../events.ts';
import type { Cell } from '../level.ts';
import { CRATE, ROBOT, SENSOR, type Traits } from '../traits.ts';
import { type Contact, type Look, Mechanism, type MechanismHost, type MechanismView } from './mechanism.ts';
import type { Site } from './site.ts';

export const PLATE_PRESSED: ChangeKind = {
  name: 'plate-pressed',
  sound: 'plate-down',
  hint: null,
  blame: 'loss.plate-pressed',
  order: null,
  news: 'news.plate-pressed',
};
export const PLATE_RELEASED: ChangeKind = {
  name: 'plate-released',
  sound: 'plate-up',
  hint: null,
  blame: 'loss.plate-released',
  order: null,
  news: 'news.plate-released',
};

/** While anything rests on any plate of a colour, that colour's blocks are swapped. */
export class Plate extends Mechanism {
  /** All the plates of its colour. */
  private readonly siblings: readonly Cell[];
  private readonly bit: number;

  constructor(
    home: Cell,
    readonly colour: Colour,
    { cellsLike }: Site,
  ) {
    super(home);
    this.siblings = cellsLike(home);
    this.bit = colourBit(colour);
  }

  traitsIn(): Traits {
    return SENSOR;
  }

  react({ kind, hero }: Contact, host: MechanismHost): void {
    if (kind !== 'at-rest') return;
    const { terrain } = host;
    const { held } = host.switches;
    const pressed = this.siblings.find(
      ({ column, row }) => terrain.has(column, row, CRATE | ROBOT) || overlaps(hero, column, row),
    );
    if (pressed && !(held & this.bit)) host.setSwitches({ held: held | this.bit }, PLATE_PRESSED, pressed);
    if (!pressed && held & this.bit) host.setSwitches({ held: held & ~this.bit }, PLATE_RELEASED, this.home);
  }

  /** Plates of one colour go down together, as its levers move together. */
  lookIn({ switches }: MechanismView): Look {
    return { picture: `plate-${this.colour}-${this.isHeld(switches) ? 'down' : 'up'}` };
  }

  private isHeld({ held }: Switches): boolean {
    return (held & this.bit) !== 0;
  }
}
