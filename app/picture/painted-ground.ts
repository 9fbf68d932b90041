import type { Rectangle } from '../game/geometry.ts';
import { type Cell, type Grid, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import type { World } from '../game/worlds.ts';
import type { Sprite } from './sprite.ts';

/**
 * Ground that is cut from one large painting, for worlds of small rooms, where tiles would be seen to repeat. These are
 * its pictures, and their sizes in cells. Each lies over the board, repeated if it is smaller.
 */
export const LAYERS = {
  fill: { columns: BOARD_CELLS, rows: BOARD_CELLS },
  /** Each cell has a floor along its top and a ceiling along its bottom. */
  floors: { columns: BOARD_CELLS, rows: 3 },
  walls: { columns: 3, rows: BOARD_CELLS },
  /** Where two edges meet and jut out. */
  corners: { columns: 3, rows: 2 },
  /** Where two edges meet in a hollow. */
  nooks: { columns: 3, rows: 2 },
  /** For open cells: what hangs is in the top half, and what grows is in the bottom half. */
  plants: { columns: BOARD_CELLS, rows: 3 },
} as const;

export type Layer = keyof typeof LAYERS;

/** The fill stops this far short of the air, so that an edge can be rounded. */
export const FILL_INSET_PX = 3;

const HALF_PX = CELL_PX / 2;
const WAYS = [-1, 1] as const;

type Piece = readonly [layer: Layer, withinCell: Rectangle];
type IsOpen = (across: number, down: number) => boolean;

/** What one cell shows of a painted world's ground and plants, back to front. */
export function paintedCell(grid: Grid, { column, row }: Cell, world: World, isDecorated: boolean): Sprite[] {
  // Ground runs on past the edges of the board, so it has no rim there.
  const isOpen: IsOpen = (across, down) => (grid[row + down]?.[column + across] ?? SYMBOLS.ground) !== SYMBOLS.ground;
  const hasPlants = isDecorated && grid[row]?.[column] === SYMBOLS.air;
  const pieces = isOpen(0, 0) ? [] : [fillOf(isOpen), ...edgesOf(isOpen)];
  for (const down of hasPlants ? WAYS : []) {
    if (grid[row + down]?.[column] === SYMBOLS.ground)
      pieces.push(['plants', { x: 0, y: startOfHalf(down), width: CELL_PX, height: HALF_PX }]);
  }
  return pieces.map(([layer, { x, y, width, height }]) => {
    const { columns, rows } = LAYERS[layer];
    const part = { x: (column % columns) * CELL_PX + x, y: (row % rows) * CELL_PX + y, width, height };
    return { picture: `${world}/${layer}`, x: column * CELL_PX + x, y: row * CELL_PX + y, part };
  });
}

function startOfHalf(way: number): number {
  return way < 0 ? 0 : HALF_PX;
}

function fillOf(isOpen: IsOpen): Piece {
  const inset = (across: number, down: number): number => (isOpen(across, down) ? FILL_INSET_PX : 0);
  const [x, y] = [inset(-1, 0), inset(0, -1)];
  return ['fill', { x, y, width: CELL_PX - x - inset(1, 0), height: CELL_PX - y - inset(0, 1) }];
}

/** Each quarter of a cell takes its edge from the three cells that it touches. */
function edgesOf(isOpen: IsOpen): Piece[] {
  return WAYS.flatMap((down) =>
    WAYS.flatMap((across): Piece[] => {
      const quarter = { x: startOfHalf(across), y: startOfHalf(down), width: HALF_PX, height: HALF_PX };
      if (isOpen(0, down)) return [[isOpen(across, 0) ? 'corners' : 'floors', quarter]];
      if (isOpen(across, 0)) return [['walls', quarter]];
      return isOpen(across, down) ? [['nooks', quarter]] : [];
    }),
  );
}
