import type { Cell } from '../level.ts';
import { PickUp } from './pick-up.ts';
import type { Roster } from './roster.ts';

/** It scores only once it is carried through the door. */
export class Gem extends PickUp {
  override points = 0;

  constructor(home: Cell) {
    super(home, null);
  }

  override addTo(roster: Roster): void {
    roster.gems.push(this);
  }
}
