import { PALETTE } from '../palette.ts';
import type { Picture, Sheet } from '../picture.ts';
import { numbered, recoloured, sketch, sprite } from './drawing.ts';
import { SPARKLES } from './particles.ts';

export const KEY = sketch(`
  ..YYYy..........
  .YYyyyy.........
  YYO..yyO........
  Yy....YYYYYYYYYy
  Yy....yyOOOyyOyO
  yyy..YyO...yO.yO
  .yyyyyO....yO.yO
  ..OOOo.....Oo.Oo
`);

const ORB = sketch(`
  ....nnnV....
  ..nnVVVVVv..
  .nwnVVVVVvv.
  .nnVVVVVvvv.
  nVVVVVVvvvvm
  nVVVVVvvvvvm
  VVVVVvvvvvvm
  VVVVvvvvvvVm
  .vVvvvvvvvV.
  .vvvvvvvvVm.
  ..mvvvvVVm..
  ....mmmm....
`);

const QUESTION = sketch(`
  .wwww.
  wwmmww
  .m..ww
  ...wwm
  ..wwm.
  ..mm..
  ..ww..
  ..mm..
`);

const MOTE = sketch(`
  .n.
  nwn
  .n.
`);

/** Lights up a slanting band, `at` pixels along from the top-left corner. */
export function glinting(picture: Picture, lit: Picture, at: number): Picture {
  return picture.map((colour, x, y) => (Math.abs(x + y - at) <= 1 ? lit.get(x, y) : colour));
}

/** The dim shape that stands for a thing not yet found. */
export function missing(picture: Picture): Picture {
  return picture.map((colour) => (colour === undefined || colour === PALETTE.ink ? colour : PALETTE.slate2));
}

export function drawTreasure(): Sheet {
  const key = sprite([KEY, 2, 6]);
  const litKey = recoloured(key, 'YyOo', 'wwYy');
  const litOrb = recoloured(ORB, 'nVvm', 'wnVv');
  const pickups = (
    [
      [-2, 1, 2],
      [6, 16, 2],
      [11, 16, 15],
      [16, 1, 15],
    ] as const
  ).map(([at, moteX, moteY]) => sprite([glinting(ORB, litOrb, at), 4, 4], [QUESTION, 7, 6]).stamp(MOTE, moteX, moteY));
  return {
    key,
    'key-2': glinting(key, litKey, 13),
    'key-3': glinting(key, litKey, 20),
    'key-4': glinting(key, litKey, 26).stamp(SPARKLES.small, 11, 3),
    'key-missing': missing(key),
    ...numbered('pickup', pickups),
  };
}
