import type { ElementKind } from '../game/elements/kind.ts';
import { KINDS } from '../game/elements/table.ts';
import { cellsWith, type Grid } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { World } from '../game/worlds.ts';
import { sceneryOf } from './scenery.ts';
import type { Sprite } from './sprite.ts';

const OF_THE_WORLD = 'world/';

/** How a symbol looks by itself, as in the editor's palette. */
export function pictureOfKind({ picture }: ElementKind, world: World): string | undefined {
  return picture?.replace(OF_THE_WORLD, `${world}/`);
}

/** A grid as one picture, back to front. It need not be playable. */
export function stillOf(grid: Grid, world: World, background: number | null = 1): Sprite[] {
  const actors = KINDS.flatMap(({ symbol, picture, points }) =>
    !picture || picture.startsWith(OF_THE_WORLD)
      ? []
      : cellsWith(grid, symbol).map(({ column, row }) => ({
          picture,
          x: column * CELL_PX,
          y: row * CELL_PX,
          mirrored: points?.[0] === 'left',
        })),
  );
  return [...sceneryOf(grid, world, background), ...actors];
}
