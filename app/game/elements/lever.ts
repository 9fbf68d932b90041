import { type Colour, colourBit, type Switches } from '../changes.ts';
import type { ChangeKind } from '../events.ts';
import type { Cell } from '../level.ts';
import { NO_TRAITS, type Traits } from '../traits.ts';
import { type Contact, type Look, Mechanism, type MechanismHost, type MechanismView } from './mechanism.ts';

export const LEVER_THROWN: ChangeKind = {
  name: 'lever-thrown',
  sound: 'lever',
  hint: 'step.lever',
  blame: 'loss.lever',
};

const THROW_TICKS = 5;

/** Entering its cell swaps the shut and open blocks of its colour. Levers of one colour move together. */
export class Lever extends Mechanism {
  constructor(
    home: Cell,
    readonly colour: Colour,
  ) {
    super(home);
  }

  traitsIn(): Traits {
    return NO_TRAITS;
  }

  react({ kind }: Contact, host: MechanismHost): void {
    if (kind !== 'entered') return;
    host.setSwitches({ levers: host.terrain.changes.levers ^ colourBit(this.colour) }, LEVER_THROWN, this.home);
  }

  lookIn({ switches, earlier }: MechanismView): Look {
    const isThrown = this.isThrown(switches);
    const resting = isThrown ? 3 : 1;
    return { picture: `lever-${this.colour}-${isThrown === this.isThrown(earlier(THROW_TICKS)) ? resting : 2}` };
  }

  private isThrown({ levers }: Switches): boolean {
    return (levers & colourBit(this.colour)) !== 0;
  }
}
