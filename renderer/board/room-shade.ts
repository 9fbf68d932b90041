import type { Grid } from '../../app/game/level.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { hasPaintedGround, type World } from '../../app/game/worlds.ts';
import { roomOf } from '../../app/picture/room.ts';
import type { SceneSprite } from '../assets/scene.ts';

/** By the number of cells between the ground and the room. The room's own walls are not shaded. */
const OPACITIES = [0, 0.3, 0.5];

/** Darkens the tiles round a small room, which could otherwise outshine it. Painted ground is dark enough as it is. */
export function shadeAround(grid: Grid, world: World): SceneSprite[] {
  const room = roomOf(grid);
  if (!room || hasPaintedGround(world)) return [];
  return grid.flatMap((symbols, row) =>
    [...symbols].flatMap((_, column) => {
      const [x, y] = [column * CELL_PX, row * CELL_PX];
      const gapPx = Math.max(
        room.x - x - CELL_PX,
        x - room.x - room.width,
        room.y - y - CELL_PX,
        y - room.y - room.height,
        0,
      );
      const opacity = OPACITIES[Math.min(gapPx / CELL_PX, OPACITIES.length - 1)];
      return opacity ? [{ picture: 'marks/shade', x, y, opacity }] : [];
    }),
  );
}
