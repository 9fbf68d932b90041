import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Point } from '../game/geometry.ts';
import { type Grid, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS, BOARD_PX, CELL_PX } from '../game/rules.ts';
import { hasPaintedGround, type World } from '../game/worlds.ts';
import { paintedCell } from './painted-ground.ts';
import { roomOf, WHOLE_BOARD } from './room.ts';
import type { Sprite } from './sprite.ts';

const SIDES = [
  ['top', 0, -1],
  ['right', 1, 0],
  ['bottom', 0, 1],
  ['left', -1, 0],
] as const;

/** Each cell rolls one number below this, and all its variety comes from that roll. */
const ROLLS = 2 * 12 * 10;

/** The same for every level, so that editing one cell never redecorates the others. */
const CELL_ROLLS: readonly number[] = (() => {
  const generator = mersenne(1);
  return Array.from({ length: BOARD_CELLS * BOARD_CELLS }, () => uniformInt(generator, 0, ROLLS - 1));
})();

/** All that never moves, back to front. `background` counts from 1; with none there is no decoration either. */
export function sceneryOf(grid: Grid, world: World, background: number | null): Sprite[] {
  const sprites: Sprite[] = background
    ? [{ picture: `${world}/background-${background}`, ...backgroundCorner(grid) }]
    : [];
  const [isPainted, isDecorated] = [hasPaintedGround(world), background !== null];
  for (let row = 0; row < BOARD_CELLS; row++) {
    for (let column = 0; column < BOARD_CELLS; column++) {
      if (isPainted) sprites.push(...paintedCell(grid, { column, row }, world, isDecorated));
      const tile = ladderAt(grid, column, row) ?? (isPainted ? undefined : tileAt(grid, column, row, isDecorated));
      if (tile) sprites.push({ picture: `${world}/${tile}`, x: column * CELL_PX, y: row * CELL_PX });
    }
  }
  return sprites;
}

/** A background's subject is in its middle, so that goes behind a small room. Ground hides what it leaves bare. */
function backgroundCorner(grid: Grid): Point {
  const { x, y, width, height } = roomOf(grid) ?? WHOLE_BOARD;
  return { x: x + (width - BOARD_PX) / 2, y: y + (height - BOARD_PX) / 2 };
}

function ladderAt(grid: Grid, column: number, row: number): string | undefined {
  const symbol = grid[row]?.[column];
  if (symbol === SYMBOLS.ladder) return 'ladder';
  return symbol !== SYMBOLS.ground && grid[row + 1]?.[column] === SYMBOLS.ladder ? 'ladder-top' : undefined;
}

function tileAt(grid: Grid, column: number, row: number, isDecorated: boolean): string | undefined {
  const near = (across: number, down: number): string | undefined => grid[row + down]?.[column + across];
  const roll = CELL_ROLLS[row * BOARD_CELLS + column] ?? 0;
  const symbol = near(0, 0);

  if (symbol === SYMBOLS.ground) {
    // Ground runs on past the edges of the board, so it has no rim there.
    const exposed = SIDES.filter(([, across, down]) => (near(across, down) ?? SYMBOLS.ground) !== SYMBOLS.ground);
    return `ground-${exposed.map(([side]) => side).join('-') || 'inner'}-${(roll % 2) + 1}`;
  }
  if (symbol !== SYMBOLS.air || !isDecorated) return undefined;

  const [decor, hanging] = [Math.floor(roll / 2) % 12, Math.floor(roll / 24)];
  if (near(0, 1) === SYMBOLS.ground) return decor < 4 ? `decor-${decor + 1}` : undefined;
  return near(0, -1) === SYMBOLS.ground && hanging < 2 ? `hanging-${hanging + 1}` : undefined;
}
