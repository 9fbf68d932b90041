import type { Picture, Sheet } from '../picture.ts';
import { greatHall } from './castle/great-hall.ts';
import { moonlitTowers } from './castle/moonlit-towers.ts';
import { castleTiles } from './castle/tiles.ts';
import { keptToPalette } from './colour.ts';
import { morning } from './meadow/morning.ts';
import { sunset } from './meadow/sunset.ts';
import { meadowTiles } from './meadow/tiles.ts';
import { cavern } from './mine/cavern.ts';
import { gallery } from './mine/gallery.ts';
import { mineTiles } from './mine/tiles.ts';

function world(name: string, tiles: Sheet, first: Picture, second: Picture): Sheet {
  const sheet: Sheet = { ...tiles, 'background-1': keptToPalette(first), 'background-2': keptToPalette(second) };
  return Object.fromEntries(Object.entries(sheet).map(([file, picture]) => [`${name}/${file}`, picture]));
}

export function draw(): Sheet {
  return {
    ...world('meadow', meadowTiles(), morning(), sunset()),
    ...world('mine', mineTiles(), gallery(), cavern()),
    ...world('castle', castleTiles(), moonlitTowers(), greatHall()),
  };
}
