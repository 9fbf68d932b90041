import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { FIRM, RUNS_LEFT, RUNS_RIGHT, type Traits } from '../traits.ts';
import { type Look, Mechanism, type MechanismView } from './mechanism.ts';

/** Ground that carries Ricky and crates one way. */
export class Belt extends Mechanism {
  constructor(
    home: Cell,
    /** -1 runs left, and 1 right. */
    private readonly way: -1 | 1,
  ) {
    super(home);
  }

  traitsIn(): Traits {
    return FIRM | (this.way < 0 ? RUNS_LEFT : RUNS_RIGHT);
  }

  react(): void {}

  lookIn({ shownTicks }: MechanismView): Look {
    return { picture: `belt-single-${cycleFrame(shownTicks, 2, 4)}` };
  }
}
