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
  order: 'order.lever',
  news: 'news.lever',
};

export const ROBOT_THREW_LEVER: ChangeKind = {
  name: 'robot-threw-lever',
  sound: 'lever',
  hint: null,
  blame: 'loss.robot-lever',
  order: null,
  news: 'news.robot-lever',
};

const THROW_TICKS = 5;

/** Ricky or the robot entering its cell swaps the shut and open blocks of its colour. Levers of one colour move together. */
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
    if (kind !== 'entered' && kind !== 'robot-entered') return;
    host.setSwitches(
      { levers: host.switches.levers ^ colourBit(this.colour) },
      kind === 'entered' ? LEVER_THROWN : ROBOT_THREW_LEVER,
      this.home,
    );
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
