import { robotIn } from '../bodies.ts';
import { type Changes, cellAtIndex, indexOfCell } from '../changes.ts';
import { CRATE_PUSHED } from '../elements/crate.ts';
import { kindOf } from '../elements/table.ts';
import { type ChangeKind, type GameEvent, isChange } from '../events.ts';
import type { Cell, Grid } from '../level.ts';
import type { SettledStep } from '../machinery.ts';
import type { Terrain } from '../terrain.ts';
import { FIRM, type Traits } from '../traits.ts';

type RobotMove = Extract<GameEvent, { type: 'robot-moved' }>;

/** A settled step, with the questions that the ideas ask about it. */
export class Scene {
  readonly terrain: Terrain;
  readonly events: readonly GameEvent[];
  /** Ricky's cell. */
  readonly cell: Cell;

  constructor(
    private readonly grid: Grid,
    readonly step: SettledStep,
  ) {
    this.terrain = step.terrain;
    this.events = step.events;
    this.cell = step.hero.cell;
  }

  /** Whether the cell so far across and down from this one has any of the traits. */
  has({ column, row }: Cell, traits: Traits, across = 0, down = 0): boolean {
    return this.terrain.has(column + across, row + down, traits);
  }

  symbolAt({ column, row }: Cell, across = 0, down = 0): string | undefined {
    return this.grid[row + down]?.[column + across];
  }

  isBlock(cell: Cell, across = 0, down = 0): boolean {
    return kindOf(this.symbolAt(cell, across, down)).wiring?.role === 'worked';
  }

  get robot(): Cell | undefined {
    return this.terrain.hasRobot ? robotIn(this.terrain.changes) : undefined;
  }
}

/** A step that changed the level. */
export class ChangeScene extends Scene {
  readonly robotMoves: readonly RobotMove[];
  /** The walks and climbs among them. */
  readonly strides: readonly RobotMove[];
  readonly pushedCrate: Cell | undefined;

  constructor(
    grid: Grid,
    step: SettledStep,
    readonly before: Changes,
  ) {
    super(grid, step);
    this.robotMoves = step.events.filter((event) => event.type === 'robot-moved');
    this.strides = this.robotMoves.filter(({ how }) => how === 'walk' || how === 'climb');
    this.pushedCrate = this.cellOf(CRATE_PUSHED);
  }

  /** Where the step's first change of that kind was made. */
  cellOf(kind: ChangeKind): Cell | undefined {
    for (const event of this.events) if (isChange(event) && event.kind === kind) return event.cell;
    return undefined;
  }

  isAnyCrate(isSo: (cell: Cell) => boolean): boolean {
    return this.terrain.changes.crates.some((index) => isSo(cellAtIndex(index)));
  }

  /** Whether that body was so many rows below the cell before the step. */
  had(body: 'crates' | 'robots', { column, row }: Cell, down: number): boolean {
    return this.before[body].includes(indexOfCell({ column, row: row + down }));
  }

  /** Whether a mechanism was firm there before the step. */
  wasFirm({ column, row }: Cell, down = 0): boolean {
    return ((this.terrain.mechanismAt(column, row + down)?.traitsIn(this.before) ?? 0) & FIRM) !== 0;
  }
}
