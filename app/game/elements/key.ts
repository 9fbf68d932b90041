import type { Cell } from '../level.ts';
import { KEY_POINTS } from '../rules.ts';
import { PickUp } from './pick-up.ts';
import type { Roster } from './roster.ts';

export class Key extends PickUp {
  override points: number = KEY_POINTS;

  constructor(home: Cell) {
    super(home, null);
  }

  override addTo(roster: Roster): void {
    roster.keys.push(this);
  }
}
