// The rules of the things that move from cell to cell: crates and the robot. Nothing here changes anything.

import { type Bodies, cellAtIndex, indexOfCell } from './changes.ts';
import type { Point } from './geometry.ts';
import type { Cell } from './level.ts';
import { BOARD_CELLS, CELL_PX } from './rules.ts';
import type { Terrain } from './terrain.ts';
import { BARS_CRATES, BARS_ROBOT, CRATE, ROBOT } from './traits.ts';

/** A move to a neighbouring cell. A body that goes to row 20 has left the board. */
export interface BodyMove {
  readonly body: keyof Bodies;
  readonly from: Cell;
  readonly to: Cell;
  readonly how: 'fall' | 'ride' | 'push' | 'walk' | 'climb';
}

/** The push that Ricky can make from exactly in the cell beside this one. */
export function pushOf(terrain: Terrain, hero: Point, column: number, row: number, way: number): BodyMove | undefined {
  if (!terrain.has(column, row, CRATE | ROBOT) || terrain.hasCrate(column, row - 1)) return undefined;
  const isCrate = terrain.hasCrate(column, row);
  const hasRoom = isCrate
    ? hasRoomForCrate(terrain, hero, column + way, row, way)
    : hasRoomForRobot(terrain, hero, column + way, row);
  return hasRoom ? move(isCrate ? 'crates' : 'robots', 'push', column, row, way, 0) : undefined;
}

/** The next move of a drop: that of the lowest body that can fall or ride, the leftmost of equals. */
export function nextDrop(terrain: Terrain, hero: Point): BodyMove | undefined {
  const { crates, robots } = terrain.changes;
  return firstDropAmong(robots, terrain, hero, firstDropAmong(crates, terrain, hero));
}

/** Whether a body above or beside the cell can drop, now that Ricky has left it. */
export function isBodyWaitingFor(terrain: Terrain, hero: Point, column: number, row: number): boolean {
  const drop =
    dropFrom(terrain, hero, column, row - 1) ??
    dropFrom(terrain, hero, column - 1, row) ??
    dropFrom(terrain, hero, column + 1, row);
  return drop !== undefined;
}

/** The robot's walk or climb toward Ricky, if he is exactly in a column that is two or more from its own. */
export function nextStride(terrain: Terrain, hero: Point): BodyMove | undefined {
  const robot = robotIn(terrain.changes);
  if (!robot || hero.x % CELL_PX !== 0) return undefined;
  const { column, row } = robot;
  const distance = hero.x / CELL_PX - column;
  if (Math.abs(distance) < 2) return undefined;

  const way = Math.sign(distance);
  if (hasRoomForRobot(terrain, hero, column + way, row)) return move('robots', 'walk', column, row, way, 0);
  const canClimb =
    terrain.isSolid(column + way, row) &&
    hasRoomForRobot(terrain, hero, column, row - 1) &&
    hasRoomForRobot(terrain, hero, column + way, row - 1);
  return canClimb ? move('robots', 'climb', column, row, way, -1) : undefined;
}

/** Undefined if the level has none, or it is gone. */
export function robotIn({ robots: [index] }: Bodies): Cell | undefined {
  return index === undefined ? undefined : cellAtIndex(index);
}

/** Whether the robot is in one of the eight cells round this one, as it must be for him to go through a door. */
export function isRobotBeside(bodies: Bodies, { column, row }: Cell): boolean {
  const robot = robotIn(bodies);
  return robot !== undefined && Math.abs(robot.column - column) <= 1 && Math.abs(robot.row - row) <= 1;
}

/** The cells of that kind of body after the move, still in rising order. */
export function cellsAfter(bodies: Bodies, { body, from, to }: BodyMove): number[] {
  const left = indexOfCell(from);
  const cells = bodies[body].filter((index) => index !== left);
  if (to.row < BOARD_CELLS) cells.push(indexOfCell(to));
  return cells.length > 1 ? cells.sort((a, b) => a - b) : cells;
}

/** Whether Ricky's 20 × 20 picture is partly in the cell. */
export function overlaps({ x, y }: Point, column: number, row: number): boolean {
  return Math.abs(x - column * CELL_PX) < CELL_PX && Math.abs(y - row * CELL_PX) < CELL_PX;
}

function firstDropAmong(
  cells: readonly number[],
  terrain: Terrain,
  hero: Point,
  first?: BodyMove,
): BodyMove | undefined {
  for (let index = cells.length - 1; index >= 0; index--) {
    const { column, row } = cellAtIndex(cells[index] as number);
    if (first && row < first.from.row) break;
    if (first && row === first.from.row && column > first.from.column) continue;
    first = dropFrom(terrain, hero, column, row) ?? first;
  }
  return first;
}

function dropFrom(terrain: Terrain, hero: Point, column: number, row: number): BodyMove | undefined {
  if (terrain.has(column, row, ROBOT)) {
    const isHeld = terrain.isLadder(column, row) || terrain.isLadder(column, row + 1);
    return !isHeld && hasRoomForRobot(terrain, hero, column, row + 1)
      ? move('robots', 'fall', column, row, 0, 1)
      : undefined;
  }
  if (!terrain.hasCrate(column, row)) return undefined;
  if (hasRoomForCrate(terrain, hero, column, row + 1, 0)) return move('crates', 'fall', column, row, 0, 1);
  const way = terrain.beltUnder(column, row);
  const rides = way !== 0 && hasRoomForCrate(terrain, hero, column + way, row, way);
  return rides ? move('crates', 'ride', column, row, way, 0) : undefined;
}

/** `way` is how the crate would come in: from a side, or 0 from above. */
function hasRoomForCrate(terrain: Terrain, hero: Point, column: number, row: number, way: number): boolean {
  if (terrain.isSolid(column, row) || terrain.has(column, row, BARS_CRATES)) return false;
  return way * terrain.beltUnder(column, row) >= 0 && !overlaps(hero, column, row);
}

function hasRoomForRobot(terrain: Terrain, hero: Point, column: number, row: number): boolean {
  return !terrain.isSolid(column, row) && !terrain.has(column, row, BARS_ROBOT) && !overlaps(hero, column, row);
}

function move(
  body: keyof Bodies,
  how: BodyMove['how'],
  column: number,
  row: number,
  across: number,
  down: number,
): BodyMove {
  return { body, how, from: { column, row }, to: { column: column + across, row: row + down } };
}
