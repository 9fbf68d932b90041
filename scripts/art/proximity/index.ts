import { LARGE_HEX } from '../../../app/arcade/proximity/hex-sizes.ts';
import { Picture, type Sheet } from '../picture.ts';
import { inFolder, type Layer } from '../sprites/drawing.ts';
import { word } from '../sprites/logo.ts';
import { SPARKLES } from '../sprites/particles.ts';
import { logo } from '../tabletop/logo.ts';
import { drawTiles } from './tiles.ts';

const COVER = [
  ['socket', 'red-4', 'socket', 'blue-9'],
  ['blue-12', 'red-15', 'blue-7', 'socket'],
  ['socket', 'blue-3', 'blue-20', 'red-tilted'],
  ['red-18', 'socket', 'red-11', 'socket'],
  ['socket', 'blue-6', 'socket', 'red-2'],
];

export function draw(): Sheet {
  const tiles = drawTiles();
  const large = (name: string): Picture => tiles[`large/${name}`] as Picture;
  const cover = new Picture(80, 80);
  COVER.forEach((row, y) => {
    row.forEach((name, x) => {
      const place = [x * LARGE_HEX.width + (y % 2) * 15 - 35, y * LARGE_HEX.rowPitch - 29] as const;
      cover.stamp(large('socket'), ...place).stamp(large(name), ...place);
    });
  });
  cover.stamp(large('cursor'), 23, 21).stamp(SPARKLES.full, 44, 20);

  const ornaments = ['blue-7', 'red-12', 'blue-20', 'red-3', 'blue-15'].map(
    (name, index): Layer => [large(name), 75 + index * LARGE_HEX.width, 43],
  );
  return {
    ...inFolder('proximity', { ...tiles, logo: logo(word('PROXIMITY', 6, 8), ornaments, 84) }),
    'ui/cover-proximity': cover,
  };
}
