import type { Cell } from '../level.ts';
import { NO_TRAITS } from '../traits.ts';
import { box } from './element.ts';
import type { Roster } from './roster.ts';
import { Static } from './static.ts';

/** Open while Ricky holds a key. Its box is narrow, so that he is well inside before the level ends. */
export class Door extends Static {
  constructor(home: Cell) {
    super(home, NO_TRAITS, box(8, 0, 4, 20));
  }

  override addTo(roster: Roster): void {
    roster.doors.push(this);
  }
}
