import { indexOfCell } from '../changes.ts';
import type { ChangeKind } from '../events.ts';
import type { Cell } from '../level.ts';
import { Element, WHOLE_CELL } from './element.ts';
import type { Roster } from './roster.ts';

export const ROBOT_PUSHED: ChangeKind = {
  name: 'robot-pushed',
  sound: 'robot-pushed',
  hint: 'step.robot',
  blame: 'loss.robot-pushed',
  order: 'order.robot',
  news: 'news.robot-pushed',
};

/** After one of Ricky's steps it is in another row than before, or it is gone. */
export const ROBOT_CHANGED_ROW: ChangeKind = {
  name: 'robot-changed-row',
  sound: null,
  hint: null,
  blame: 'loss.robot',
  order: null,
  news: null,
};

/** The robot as the grid has it. Where it is now is a part of `Changes`, and `bodies.ts` says how it moves. */
export class Robot extends Element {
  constructor(home: Cell) {
    super(home, WHOLE_CELL);
  }

  /** A grid with several is invalid, but the editor still has to show it, so only the first is placed. */
  addTo(roster: Roster): void {
    if (roster.changes.robots.length === 0) roster.changes = { ...roster.changes, robots: [indexOfCell(this.home)] };
  }
}
