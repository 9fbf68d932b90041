import type { Cell } from '../level.ts';
import type { Traits } from '../traits.ts';
import { type Box, Element, WHOLE_CELL } from './element.ts';
import type { Roster } from './roster.ts';

/** Scenery: it never leaves its cell. */
export abstract class Static extends Element {
  constructor(
    home: Cell,
    /** Those that it always has. */
    readonly traits: Traits,
    box: Box = WHOLE_CELL,
  ) {
    super(home, box);
  }

  addTo(roster: Roster): void {
    roster.scenery.push(this);
  }
}
