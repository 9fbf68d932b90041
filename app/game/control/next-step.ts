import { pushOf } from '../bodies.ts';
import type { Command } from '../command.ts';
import type { Point } from '../geometry.ts';
import { CELL_PX, LADDER_REACH_PX } from '../rules.ts';
import type { Terrain } from '../terrain.ts';
import { CRATE, FIRM, ROBOT } from '../traits.ts';

/** One pixel of movement. A push comes before its pixel, which may then be refused. */
export interface Step {
  readonly dx: number;
  readonly dy: number;
  readonly kind: 'fall' | 'ride' | 'walk' | 'push' | 'climb' | 'let-go';
}

const FALL: Step = { dx: 0, dy: 1, kind: 'fall' };
const LET_GO: Step = { dx: 0, dy: 1, kind: 'let-go' };
const CLIMB_UP: Step = { dx: 0, dy: -1, kind: 'climb' };
const CLIMB_DOWN: Step = { dx: 0, dy: 1, kind: 'climb' };

function sideways(kind: Step['kind']): (way: number) => Step {
  const [left, right] = [-1, 1].map((dx): Step => ({ dx, dy: 0, kind })) as [Step, Step];
  return (way) => (way < 0 ? left : right);
}
const slip = sideways('fall');
const ride = sideways('ride');
const walk = sideways('walk');
const push = sideways('push');

/** The first that applies: a fall, a ride, or what the command asks. It changes nothing. */
export function nextStep(terrain: Terrain, hero: Point, command: Command): Step | undefined {
  const { x, y } = hero;
  const forced = fallFrom(terrain, x, y) ?? rideFrom(terrain, x, y);
  if (forced) return forced;
  switch (command) {
    case 'left':
      return stepAcross(terrain, hero, -1);
    case 'right':
      return stepAcross(terrain, hero, 1);
    case 'up':
      return stepUpOrDown(terrain, x, y, CLIMB_UP);
    case 'down':
      return stepUpOrDown(terrain, x, y, CLIMB_DOWN);
    default:
      return undefined;
  }
}

/** Whether a block has shut on him, and he can take no step at all. */
export function isStuckInBlock(terrain: Terrain, hero: Point): boolean {
  const isInBlock = [Math.floor, Math.ceil].some((round) =>
    terrain.has(round(hero.x / CELL_PX), round(hero.y / CELL_PX), FIRM),
  );
  return isInBlock && (['left', 'right', 'up', 'down'] as const).every((way) => !nextStep(terrain, hero, way));
}

/** Lined up with a row: nothing solid is in the way, and no belt would carry him straight back. */
export function canWalk(terrain: Terrain, x: number, y: number, way: number): boolean {
  return isWayFree(terrain, x, y, way) && rideFrom(terrain, x + way, y)?.dx !== -way;
}

function fallFrom(terrain: Terrain, x: number, y: number): Step | undefined {
  if (y % CELL_PX !== 0) return terrain.isLadder(x / CELL_PX, Math.ceil(y / CELL_PX)) ? undefined : FALL;
  const row = y / CELL_PX;
  if (holds(terrain, Math.floor(x / CELL_PX), row)) return undefined;
  if (x % CELL_PX === 0) return FALL;
  return holds(terrain, Math.ceil(x / CELL_PX), row) ? undefined : slip(offsetToColumn(x));
}

function holds(terrain: Terrain, column: number, row: number): boolean {
  return terrain.hasFloor(column, row) || terrain.isLadder(column, row) || terrain.isRope(column, row);
}

function rideFrom(terrain: Terrain, x: number, y: number): Step | undefined {
  if (y % CELL_PX !== 0) return undefined;
  const pullsRight = terrain.beltUnder(Math.floor(x / CELL_PX), y / CELL_PX) > 0;
  const pullsLeft = terrain.beltUnder(Math.ceil(x / CELL_PX), y / CELL_PX) < 0;
  const way = Number(pullsRight) - Number(pullsLeft);
  return way !== 0 && isWayFree(terrain, x, y, way) ? ride(way) : undefined;
}

function isWayFree(terrain: Terrain, x: number, y: number, way: number): boolean {
  const column = way < 0 ? Math.ceil(x / CELL_PX) - 1 : Math.floor(x / CELL_PX) + 1;
  return !terrain.isSolid(column, y / CELL_PX);
}

function stepAcross(terrain: Terrain, hero: Point, way: number): Step | undefined {
  const { x, y } = hero;
  if (y % CELL_PX === 0) {
    if (x % CELL_PX === 0 && pushOf(terrain, hero, x / CELL_PX + way, y / CELL_PX, way)) return push(way);
    return canWalk(terrain, x, y, way) ? walk(way) : undefined;
  }
  const column = x / CELL_PX + way;
  const nearestRow = Math.round(y / CELL_PX);
  if (terrain.isSolid(column, nearestRow) && !terrain.has(column, nearestRow, CRATE | ROBOT)) return undefined;
  return nearestRow * CELL_PX < y ? CLIMB_UP : CLIMB_DOWN;
}

function stepUpOrDown(terrain: Terrain, x: number, y: number, climb: Step): Step | undefined {
  if (y % CELL_PX !== 0) return climb;
  const column = Math.round(x / CELL_PX);
  const row = y / CELL_PX;
  if (terrain.isSolid(column, row + climb.dy)) return undefined;

  const offsetPx = offsetToColumn(x);
  const isDown = climb === CLIMB_DOWN;
  const hasLadder = terrain.isLadder(column, row) || (isDown && terrain.isLadder(column, row + 1));
  if (!(isDown && terrain.isRope(column, row)) && !(hasLadder && Math.abs(offsetPx) <= LADDER_REACH_PX))
    return undefined;
  if (offsetPx === 0) return hasLadder ? climb : LET_GO;
  return canWalk(terrain, x, y, Math.sign(offsetPx)) ? walk(offsetPx) : undefined;
}

function offsetToColumn(x: number): number {
  return Math.round(x / CELL_PX) * CELL_PX - x;
}
