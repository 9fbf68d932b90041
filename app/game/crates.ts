import { cellAtIndex, indexOfCell } from './changes.ts';
import type { Point } from './geometry.ts';
import type { Cell } from './level.ts';
import { BOARD_CELLS, CELL_PX } from './rules.ts';
import type { Terrain } from './terrain.ts';
import { BARS_CRATES } from './traits.ts';

/** One cell down or sideways. A crate that goes to row 20 has left the board. */
export interface CrateMove {
  readonly from: Cell;
  readonly to: Cell;
}

const NO_MOVES: readonly CrateMove[] = [];

/** Whether Ricky, exactly in the cell beside it, can push a crate out of this one. */
export function canPush(terrain: Terrain, hero: Point, column: number, row: number, way: number): boolean {
  return (
    terrain.hasCrate(column, row) &&
    !terrain.hasCrate(column, row - 1) &&
    hasRoom(terrain, hero, column + way, row, way)
  );
}

export function moveCrate(terrain: Terrain, { from, to }: CrateMove): void {
  const left = indexOfCell(from);
  const crates = terrain.changes.crates.filter((index) => index !== left);
  if (to.row < BOARD_CELLS) crates.push(indexOfCell(to));
  terrain.changes = { ...terrain.changes, crates: crates.sort((a, b) => a - b) };
}

/** Moves crates until none can move, and returns the moves in order. */
export function settleCrates(terrain: Terrain, hero: Point): readonly CrateMove[] {
  let move = nextMove(terrain, hero);
  if (!move) return NO_MOVES;
  const moves: CrateMove[] = [];
  for (; move; move = nextMove(terrain, hero)) {
    moveCrate(terrain, move);
    moves.push(move);
  }
  return moves;
}

/** Whether a crate above or beside the cell can move, now that Ricky has left it. */
export function isCrateWaitingFor(terrain: Terrain, hero: Point, column: number, row: number): boolean {
  return (
    canMove(terrain, hero, column, row - 1) ||
    canMove(terrain, hero, column - 1, row) ||
    canMove(terrain, hero, column + 1, row)
  );
}

function canMove(terrain: Terrain, hero: Point, column: number, row: number): boolean {
  return terrain.hasCrate(column, row) && moveFrom(terrain, hero, column, row) !== undefined;
}

/** The move of the lowest crate that can move, the leftmost of equals. */
function nextMove(terrain: Terrain, hero: Point): CrateMove | undefined {
  const { crates } = terrain.changes;
  let move: CrateMove | undefined;
  for (let index = crates.length - 1; index >= 0; index--) {
    const { column, row } = cellAtIndex(crates[index] as number);
    if (move && row < move.from.row) break;
    move = moveFrom(terrain, hero, column, row) ?? move;
  }
  return move;
}

function moveFrom(terrain: Terrain, hero: Point, column: number, row: number): CrateMove | undefined {
  if (hasRoom(terrain, hero, column, row + 1, 0)) return { from: { column, row }, to: { column, row: row + 1 } };
  const way = terrain.beltUnder(column, row);
  const rides = way !== 0 && hasRoom(terrain, hero, column + way, row, way);
  return rides ? { from: { column, row }, to: { column: column + way, row } } : undefined;
}

/** `way` is how the crate would come in: from a side, or 0 from above. */
function hasRoom(terrain: Terrain, hero: Point, column: number, row: number, way: number): boolean {
  if (terrain.isSolid(column, row) || terrain.has(column, row, BARS_CRATES)) return false;
  if (way * terrain.beltUnder(column, row) < 0) return false;
  return Math.abs(hero.x - column * CELL_PX) >= CELL_PX || Math.abs(hero.y - row * CELL_PX) >= CELL_PX;
}
