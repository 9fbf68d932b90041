import { Picture, type Sheet } from '../picture.ts';
import { inFolder } from '../sprites/drawing.ts';
import { extruded, gilded, plaque, smoothed } from '../sprites/logo.ts';
import { LETTERS } from '../sprites/logo-letters.ts';
import { drawRicky } from '../sprites/ricky.ts';
import { drawBall } from './ball.ts';
import { cropped } from './frames.ts';
import { drawLandscape, LAYERS } from './landscape.ts';
import { LIGHTS } from './lights.ts';
import { drawPlatforms } from './platforms.ts';
import { drawPrizes } from './prizes.ts';

type Placed = readonly [name: string, left: number, top: number];

function arranged(sheet: Sheet, width: number, height: number, places: readonly Placed[]): Picture {
  return places.reduce((all, [name, x, y]) => all.stamp(sheet[name] as Picture, x, y), new Picture(width, height));
}

function rickyInBall(x: number, y: number): Placed[] {
  return [
    ['ball/round-2', x, y],
    ['ricky/walk-1', x + 6, y + 9],
    ['ball/round-glint', x, y],
  ];
}

/** The ball is the O. */
function logo(sheet: Sheet): Picture {
  const [r, l] = [LETTERS.R, LETTERS.L].map((shape) => gilded(smoothed(shape as Picture))) as [Picture, Picture];
  const letters = extruded(new Picture(130, 48).stamp(r, 6, 6).stamp(l, 66, 6).stamp(l, 93, 6));
  letters.stamp(arranged(sheet, 130, 48, rickyInBall(34, 5)));
  return cropped(plaque(letters).stamp(letters), 0, 0, 125, 48);
}

function cover(sheet: Sheet): Picture {
  return arranged(sheet, 80, 80, [
    ...LAYERS.slice(0, -1).map(({ name, top }): Placed => [`day/${name}`, -60, top - (name === 'sky' ? 60 : 128)]),
    ['turf-1', -4, 61],
    ['turf-2', 8, 61],
    ['turf-right', 20, 61],
    ['stone-1', 56, 53],
    ['stone-2', 65, 53],
    ['stone-3', 74, 53],
    ['star-1', 57, 8],
    ...rickyInBall(18, 12),
  ]);
}

export function draw(): Sheet {
  const sheet: Sheet = { ...drawBall(), ...drawPlatforms(), ...drawPrizes() };
  for (const [time, light] of Object.entries(LIGHTS)) Object.assign(sheet, inFolder(time, drawLandscape(light)));
  const withRicky = { ...sheet, ...drawRicky() };
  return { ...inFolder('roll', { ...sheet, logo: logo(withRicky) }), 'ui/cover-roll': cover(withRicky) };
}
