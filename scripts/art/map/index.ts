import { PLACES, type Place, type PlaceName } from '../../../app/play/map/places.ts';
import type { Picture, Sheet } from '../picture.ts';
import { inFolder } from '../sprites/drawing.ts';
import { keptToPalette } from '../worlds/colour.ts';
import { creatures } from './creatures.ts';
import { fixtures, islandFixtures } from './fixtures.ts';
import { glasshouse } from './glasshouse.ts';
import { Plot } from './plot.ts';
import { treeInFlower, treetop } from './treetop.ts';
import { farBlossom, walledGarden } from './walled-garden.ts';

const PAINTERS: Readonly<Record<PlaceName, (plot: Plot) => Picture>> = { garden: walledGarden, glasshouse, treetop };

/** Each place is painted twice, and the game shows the waking one round the rooms that are solved. */
export function draw(): Sheet {
  const paintings = PLACES.flatMap((place) =>
    [false, true].map((isAwake) => [
      `${place.name}/${isAwake ? 'awake' : 'asleep'}`,
      keptToPalette(PAINTERS[place.name](new Plot(place, isAwake))),
    ]),
  );
  return inFolder('map', {
    ...Object.fromEntries(paintings),
    'garden/blossom': keptToPalette(farBlossom()),
    'treetop/blossom': keptToPalette(treeInFlower(new Plot(PLACES.at(-1) as Place, true))),
    ...inFolder('life', { ...creatures(), ...fixtures() }),
    ...islandFixtures(),
  });
}
