import type { ElementKind } from '../game/elements/kind.ts';
import { KINDS } from '../game/elements/table.ts';
import { cellsWith, type Level, SYMBOLS } from '../game/level.ts';
import type { World } from '../game/worlds.ts';
import { isPlate, setIntoFloor } from './plates.ts';
import { joinedPicture, segmentAt } from './runs.ts';
import { sceneryOf } from './scenery.ts';
import { inCell, type Sprite } from './sprite.ts';

const OF_THE_WORLD = 'world/';

export type Drawn = Pick<Level, 'grid' | 'pickups'>;

/** How a symbol looks by itself, as in the editor's palette. */
export function pictureOfKind({ picture }: ElementKind, world: World): string | undefined {
  return picture?.replace(OF_THE_WORLD, `${world}/`);
}

/** A level as it is written, in one picture, back to front. It need not be playable. */
export function stillOf({ grid, pickups }: Drawn, world: World, background: number | null = 1): Sprite[] {
  const actors = KINDS.flatMap(({ symbol, picture, points }) => {
    if (!picture || picture.startsWith(OF_THE_WORLD)) return [];
    const mirrored = points?.[0] === 'left';
    return cellsWith(grid, symbol).map((cell, index) => {
      const effect = symbol === SYMBOLS.pickup && pickups?.[index];
      const look = joinedPicture(effect ? `pickup-${effect}` : picture, segmentAt(grid, cell, mirrored));
      const sprite = { mirrored, ...inCell(cell, picture), ...look };
      return isPlate(sprite) ? setIntoFloor(sprite) : sprite;
    });
  });
  return [...sceneryOf(grid, world, background), ...actors];
}
