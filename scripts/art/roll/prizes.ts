import { PALETTE as P } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { cutOut, inked, numbered, sketch } from '../sprites/drawing.ts';
import { framesOf } from './frames.ts';

const STAR = sketch(`
  .......w.......
  ......wYy......
  ......wYy......
  .....wYYyO.....
  wwwwwYYYyyyyyyO
  .YYYYYYyyyyyyO.
  ..YYYYwYyyyyO..
  ...YyyYyyyyO...
  ....yyyyyyO....
  ...YyyyyyyyO...
  ...YyyyOyyyO...
  ..YyyOO.OOyyO..
  ..yOO.....OOo..
  .yO.........Oo.
`);

/** A gleam that crosses the star from corner to corner. */
function gleaming(share: number): Picture {
  return cutOut(
    STAR.map((colour, x, y) => {
      const isInGleam = share > 0 && Math.abs(x + y - 4 - share * 20) < 1.5;
      return isInGleam && colour !== undefined ? P.white : colour;
    }),
  );
}

const POLE = sketch(`Yy\nyO\n${'w4\n'.repeat(26)}`);

function flag(share: number): Picture {
  const cloth = new Picture(22, 30).map((_, x, y) => {
    const wave = Math.sin(x / 2.6 - share * 2 * Math.PI);
    const [along, down] = [x - 3, y - 4 - Math.round(wave * Math.min(x / 10, 1.2))];
    if (along < 0 || along > 14 || down < 0 || down > 8) return undefined;
    const isDark = (Math.floor(along / 3) + Math.floor(down / 3)) % 2 === 0;
    if (isDark) return wave > 0.3 ? P.violet0 : P.violet1;
    return wave > 0.3 ? P.slate4 : P.white;
  });
  return inked(cloth.stamp(POLE, 1, 1));
}

export function drawPrizes(): Sheet {
  const streak = new Picture(60, 1).map((_, x) => (x < 40 || x % 4 < 2 ? P.white : undefined));
  return { ...numbered('star', framesOf(6, gleaming)), ...numbered('flag', framesOf(4, flag)), streak };
}
