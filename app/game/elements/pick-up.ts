import type { Effect } from '../effects.ts';
import type { Cell } from '../level.ts';
import { PICKUP_POINTS } from '../rules.ts';
import { box, Element } from './element.ts';
import type { Roster } from './roster.ts';

export class PickUp extends Element {
  taken = false;
  /** What taking it scores. Nothing the second time: a key comes back with each lost life. */
  points: number = PICKUP_POINTS;

  constructor(
    home: Cell,
    readonly effect: Effect | null,
    /** Whether the level names its effect, so that it shows what it is. */
    readonly isNamed = false,
  ) {
    super(home, box(4, 4, 12, 12));
  }

  /** Returns the points won. */
  take(): number {
    const { points } = this;
    this.taken = true;
    this.points = 0;
    return points;
  }

  addTo(roster: Roster): void {
    roster.pickups.push(this);
  }
}
