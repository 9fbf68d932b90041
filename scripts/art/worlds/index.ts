import type { Picture, Sheet } from '../picture.ts';
import { greatHall } from './castle/great-hall.ts';
import { moonlitTowers } from './castle/moonlit-towers.ts';
import { castleTiles } from './castle/tiles.ts';
import { behindTheFace } from './clockworks/behind-the-face.ts';
import { gearRoom } from './clockworks/gear-room.ts';
import { clockworksTiles } from './clockworks/tiles.ts';
import { keptToPalette } from './colour.ts';
import { dryFountain } from './garden/dry-fountain.ts';
import { moonrise } from './garden/moonrise.ts';
import { gardenTiles } from './garden/tiles.ts';
import { lilyHouse } from './glasshouse/lily-house.ts';
import { palmHouse } from './glasshouse/palm-house.ts';
import { glasshouseTiles } from './glasshouse/tiles.ts';
import { bay } from './harbour/bay.ts';
import { docksAtDusk } from './harbour/docks-at-dusk.ts';
import { harbourTiles } from './harbour/tiles.ts';
import { morning } from './meadow/morning.ts';
import { sunset } from './meadow/sunset.ts';
import { meadowTiles } from './meadow/tiles.ts';
import { cavern } from './mine/cavern.ts';
import { gallery } from './mine/gallery.ts';
import { mineTiles } from './mine/tiles.ts';
import { orrery } from './observatory/orrery.ts';
import { skyIslands } from './observatory/sky-islands.ts';
import { observatoryTiles } from './observatory/tiles.ts';
import { falls } from './temple/falls.ts';
import { innerHall } from './temple/inner-hall.ts';
import { templeTiles } from './temple/tiles.ts';
import { inTheCrown } from './treetop/in-the-crown.ts';
import { longView } from './treetop/long-view.ts';
import { treetopTiles } from './treetop/tiles.ts';

function world(name: string, tiles: Sheet, first: Picture, second: Picture): Sheet {
  const sheet: Sheet = { ...tiles, 'background-1': keptToPalette(first), 'background-2': keptToPalette(second) };
  return Object.fromEntries(Object.entries(sheet).map(([file, picture]) => [`${name}/${file}`, picture]));
}

export function draw(): Sheet {
  return {
    ...world('meadow', meadowTiles(), morning(), sunset()),
    ...world('mine', mineTiles(), gallery(), cavern()),
    ...world('castle', castleTiles(), moonlitTowers(), greatHall()),
    ...world('harbour', harbourTiles(), bay(), docksAtDusk()),
    ...world('clockworks', clockworksTiles(), gearRoom(), behindTheFace()),
    ...world('temple', templeTiles(), falls(), innerHall()),
    ...world('observatory', observatoryTiles(), skyIslands(), orrery()),
    ...world('garden', gardenTiles(), moonrise(), dryFountain()),
    ...world('glasshouse', glasshouseTiles(), palmHouse(), lilyHouse()),
    ...world('treetop', treetopTiles(), longView(), inTheCrown()),
  };
}
