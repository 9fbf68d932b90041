import { cycleFrame } from '../../game/frames.ts';
import type { Point } from '../../game/geometry.ts';
import { SYMBOLS } from '../../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../../game/rules.ts';
import { sceneryOf } from '../../picture/scenery.ts';
import type { Sprite } from '../../picture/sprite.ts';
import { pointsAlong, type Way } from './network.ts';
import { barredIn, type Layout, type Spot } from './pages.ts';

const PLANK_PX = 5;

/** All that stands still on a page of islands. They are made of the world's own ground. */
export function islandScenery(layout: Layout): Sprite[] {
  const { world } = layout.chapter;
  const cells = Array.from({ length: BOARD_CELLS }, () => Array<string>(BOARD_CELLS).fill(SYMBOLS.air));
  for (const { kind, centre } of layout.spots) {
    const column = centre.x / CELL_PX;
    if (kind === 'level') cells[Math.ceil(centre.y / CELL_PX)]?.fill(SYMBOLS.ground, column - 1, column + 1);
  }
  const barred = barredIn(layout);
  return [
    { picture: `${world}/background-1`, x: 0, y: 0 },
    ...layout.ways.flatMap((way) => (way.isLadder ? ladder(way, world) : bridge(way, !barred.includes(way.to)))),
    ...sceneryOf(
      cells.map((row) => row.join('')),
      world,
      null,
    ),
  ];
}

function ladder({ line }: Way, world: string): Sprite[] {
  const [top, ...below] = pointsAlong(line, CELL_PX).sort((a, b) => a.y - b.y);
  const rung = ({ x, y }: Point, picture: string): Sprite => ({ picture, x: x - CELL_PX / 2, y: y - CELL_PX });
  return [rung(top as Point, `${world}/ladder-top`), ...below.map((at) => rung(at, `${world}/ladder`))];
}

/** A bridge to a locked level has only its rope. */
function bridge({ line }: Way, hasPlanks: boolean): Sprite[] {
  const stamps = (picture: string, spacingPx: number): Sprite[] =>
    pointsAlong(line.slice(1, -1), spacingPx).map(({ x, y }) => ({ picture, x: Math.round(x) - 2, y: Math.round(y) }));
  return [...stamps('map/rope', 2), ...(hasPlanks ? stamps('map/plank', PLANK_PX) : [])];
}

/** A door and its lamp, or the glint of a secret. `isLit` lags behind a win, so that he sees the lamp come on. */
export function islandSprites(spot: Spot, isLit: boolean, ticks: number): Sprite[] {
  const { x, y } = spot.centre;
  if (spot.kind === 'oddity') {
    const frame = [1, 1, 1, 1, 1, 1, 2, 3, 2][cycleFrame(ticks, 10, 9) - 1];
    return [{ picture: `map/glint-${frame}`, x: x - 6, y: y - 2 }];
  }
  if (spot.kind !== 'level') return [];
  const door = spot.entry.standing === 'locked' ? 'map/door-locked' : isLit ? 'map/door-solved' : 'door-open';
  return [
    { picture: isLit ? `map/lamp-${cycleFrame(ticks + x, 30, 2)}` : 'map/lamp-out', x: x - 29, y: y - 21 },
    { picture: door, x: x - CELL_PX, y: y - CELL_PX / 2 },
  ];
}
