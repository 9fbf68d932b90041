import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { mix } from '../colour.ts';
import { Canvas, stampInMist } from '../paint.ts';
import { fronds, shrubbery, wood } from '../plants.ts';
import { faintCloud, hills, litBy } from '../scenery.ts';
import { greatTree } from './great-tree.ts';
import { cypress, fireflies, MIST, moon, moonlit, nightSky, SHADOW } from './night.ts';

/** The great tree, bare against the moon. */
export function moonrise(): Picture {
  const canvas = nightSky(30, 240);
  moon(canvas, [226, 166], 30, 0.26);
  faintCloud(canvas, [90, 140], 130, 20, P.blue3, 0.12);
  faintCloud(canvas, [330, 96], 150, 24, P.blue3, 0.1);
  shrubbery(canvas, hills(232, 4, 30, 1), 10, moonlit(0.85), 4);
  for (const [x, height] of [
    [40, 76],
    [96, 54],
    [114, 66],
    [290, 62],
    [308, 46],
    [366, 80],
  ] as const)
    cypress(canvas, [x, 246], height, moonlit(0.62));
  canvas.below(hills(244, 3, 46, 3.4), mix(SHADOW, MIST, 0.6));
  const tree = new Canvas();
  wood(tree, greatTree([196, 248], 112).knots, litBy(P.blue2, mix(P.blue0, MIST, 0.12), 0.1));
  stampInMist(canvas, tree, 226, 290, MIST);
  shrubbery(canvas, hills(268, 7, 36, 2.2), 13, moonlit(0.45));
  shrubbery(canvas, hills(316, 9, 50, 0.6), 20, moonlit(0.25), 7);
  for (const x of [30, 150, 268, 380]) fronds(canvas, [x, 392], 62, moonlit(0.3));
  shrubbery(canvas, hills(388, 8, 40, 2), 24, moonlit(0), 9);
  fireflies(canvas, 4, 70, 150, 320);
  return canvas;
}
