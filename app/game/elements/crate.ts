import { indexOfCell } from '../changes.ts';
import type { ChangeKind } from '../events.ts';
import type { Cell } from '../level.ts';
import { Element, WHOLE_CELL } from './element.ts';
import type { Roster } from './roster.ts';

export const CRATE_PUSHED: ChangeKind = {
  name: 'crate-pushed',
  sound: 'push',
  hint: 'step.crate',
  blame: 'loss.crate',
  order: 'order.crate',
  news: 'news.crate',
};

/** A crate as the grid has it. Crates are all alike, so where they are now is a part of `Changes`. */
export class Crate extends Element {
  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }

  addTo(roster: Roster): void {
    roster.changes = { ...roster.changes, crates: [...roster.changes.crates, indexOfCell(this.home)] };
  }
}
