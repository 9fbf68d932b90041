import { BODY_FIELDS, bodyCountOf, type Changes, indexOfCell, NO_CHANGES, SWITCH_NAMES } from './changes.ts';
import type { Mechanism } from './elements/mechanism.ts';
import type { Roster } from './elements/roster.ts';
import { kindOf } from './elements/table.ts';
import type { Grid } from './level.ts';
import { BOARD_CELLS } from './rules.ts';
import {
  BARS_CRATES,
  BARS_ROBOT,
  CRATE,
  FIRM,
  LADDER,
  ROPE,
  RUNS_LEFT,
  RUNS_RIGHT,
  SENSOR,
  SOLID,
  type Traits,
} from './traits.ts';

const CELL_COUNT = BOARD_CELLS * BOARD_CELLS;
const BODY_TRAITS = BODY_FIELDS.reduce((traits, { trait }) => traits | trait, 0);

/** In a log of reads, this stands for the whole of `changes`. */
export const WHOLE_STATE = -1;

/** What each cell is like, as Ricky's changes have left it. */
export class Terrain {
  /**
   * While this is set, each read that could give another answer in another arrangement is added to it: a cell's index,
   * or `WHOLE_STATE`. Movement reads nothing but the terrain, so the log holds all that a move depended on.
   */
  reads: number[] | undefined;
  /** Goes up whenever `changes` is set. Looking at it is not a read. */
  revision = 0;
  /** Whether the level has a robot, even if that is gone by now. */
  readonly hasRobot: boolean;
  readonly sensors: readonly Mechanism[];

  private readonly mechanisms: readonly Mechanism[];
  private readonly mechanismsByCell: (Mechanism | undefined)[] = new Array(CELL_COUNT).fill(undefined);
  private readonly traits = new Uint16Array(CELL_COUNT);
  private readonly fixedTraits = new Uint16Array(CELL_COUNT);
  private readonly canChange = new Uint8Array(CELL_COUNT);
  private current: Changes = NO_CHANGES;

  constructor(grid: Grid, { scenery, mechanisms, changes }: Roster) {
    const { fixedTraits, canChange } = this;
    for (let index = 0; index < CELL_COUNT; index++) {
      const { barsCrates, barsRobot } = kindOf(grid[Math.floor(index / BOARD_CELLS)]?.[index % BOARD_CELLS]);
      fixedTraits[index] = (barsCrates ? BARS_CRATES : 0) | (barsRobot ? BARS_ROBOT : 0);
    }
    for (const { home, traits } of scenery) (fixedTraits[indexOfCell(home)] as Traits) |= traits;
    if (bodyCountOf(changes) > 0) canChange.set(fixedTraits.map((traits) => Number((traits & FIRM) === 0)));
    for (const mechanism of mechanisms) {
      this.mechanismsByCell[indexOfCell(mechanism.home)] = mechanism;
      canChange[indexOfCell(mechanism.home)] = 1;
    }
    this.mechanisms = mechanisms;
    this.sensors = mechanisms.filter((mechanism) => mechanism.traitsIn(changes) & SENSOR);
    this.hasRobot = changes.robots.length > 0;
    this.traits.set(fixedTraits);
    this.updateMechanisms();
    this.changes = changes;
  }

  get changes(): Changes {
    this.reads?.push(WHOLE_STATE);
    return this.current;
  }

  /** It updates only the cells of the fields that differ, since the solver sets it millions of times. */
  set changes(next: Changes) {
    const { traits } = this;
    const before = this.changes;
    this.current = next;
    this.revision++;
    for (const { name, trait } of BODY_FIELDS) {
      if (next[name] === before[name]) continue;
      for (const index of before[name]) (traits[index] as Traits) &= ~trait;
      for (const index of next[name]) (traits[index] as Traits) |= trait;
    }
    if (SWITCH_NAMES.some((name) => next[name] !== before[name])) this.updateMechanisms();
  }

  traitsAt(index: number): Traits {
    if (this.reads && this.canChange[index]) this.reads.push(index);
    return this.traits[index] as Traits;
  }

  /** Whether the cell has any of these traits. Beyond the board it has none. */
  has(column: number, row: number, traits: Traits): boolean {
    return isOnBoard(column, row) && (this.traitsAt(row * BOARD_CELLS + column) & traits) !== 0;
  }

  /** The edges of the board are solid too, except the bottom. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= BOARD_CELLS || row < 0 || this.has(column, row, SOLID);
  }

  isLadder(column: number, row: number): boolean {
    return this.has(column, row, LADDER);
  }

  isRope(column: number, row: number): boolean {
    return this.has(column, row, ROPE);
  }

  hasCrate(column: number, row: number): boolean {
    return this.has(column, row, CRATE);
  }

  hasFloor(column: number, row: number): boolean {
    return this.has(column, row + 1, SOLID | LADDER);
  }

  /** The way that the belt under the cell runs, or 0 if there is none. */
  beltUnder(column: number, row: number): -1 | 0 | 1 {
    if (this.has(column, row + 1, RUNS_RIGHT)) return 1;
    return this.has(column, row + 1, RUNS_LEFT) ? -1 : 0;
  }

  mechanismAt(column: number, row: number): Mechanism | undefined {
    return isOnBoard(column, row) ? this.mechanismsByCell[row * BOARD_CELLS + column] : undefined;
  }

  private updateMechanisms(): void {
    const { traits, fixedTraits, current } = this;
    for (const mechanism of this.mechanisms) {
      const index = indexOfCell(mechanism.home);
      const others = (fixedTraits[index] as Traits) | ((traits[index] as Traits) & BODY_TRAITS);
      traits[index] = others | mechanism.traitsIn(current);
    }
  }
}

function isOnBoard(column: number, row: number): boolean {
  return column >= 0 && column < BOARD_CELLS && row >= 0 && row < BOARD_CELLS;
}
