import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { domes } from '../glasshouse/ironwork.ts';
import { type Canvas, type Point, wash } from '../paint.ts';
import { foliage, fronds, shrubbery, sweepOf, vine } from '../plants.ts';
import { hills, litBy, rounded } from '../scenery.ts';
import { cypress, fireflies, MIST, moon, moonlit, nightSky, SHADOW } from './night.ts';

function fountain(canvas: Canvas, [x, foot]: Point): void {
  const stone = litBy(P.blue3, mix(MIST, P.slate2, 0.45), 0.13);
  for (let up = 0; up < 66; up++) {
    const half = 3.5 + Math.sin(up / 3.6) * 1.4 + (66 - up) / 30;
    canvas.rect(x - half, foot - up, half * 2, 1, rounded(x, half, stone));
  }
  canvas.oval(x, foot - 70, 4, 6, rounded(x, 4, stone));
  for (const [up, half] of [
    [56, 14],
    [34, 26],
    [8, 44],
  ] as const) {
    const top = foot - up;
    const side = rounded(x, half, stone);
    canvas.oval(x, top, half, 4 + half * 0.22, (px, py, under) => {
      const isFlute = Math.round(Math.asin((px - x) / (half + 1)) * half) % 6 === 0;
      return py < top ? undefined : isFlute ? stone.shaded : side(px, py, under);
    });
    canvas.oval(x, top, half + 1, 2.5, stone.lit);
    foliage(canvas, [x + half * 0.6, top - 2], 3 + half * 0.14, moonlit(0.4), 4);
    for (const share of [-0.8, 0.5, 0.85]) {
      const left = x + half * share;
      const stem: Point[] = [
        [left, top],
        [left + share * 6, top + 6],
        [left + share * 2, top + 17],
      ];
      vine(canvas, sweepOf(stem, 1, 1), moonlit(0.4), 4);
    }
  }
}

function willow(canvas: Canvas, [x, top]: Point, half: number): void {
  const roll = dice(x);
  for (const distance of [0.55, 0.3]) {
    for (let share = -1; share <= 1; share += roll(0.08, 0.2)) {
      const reach = x + share * half;
      const stem: Point[] = [
        [x + share * 8, top + 20],
        [reach, top - 30 + Math.abs(share) * 30],
        [reach, top + 40],
        [reach + 3, top + roll(90, 150)],
      ];
      vine(canvas, sweepOf(stem, 1, 1), moonlit(distance), 6);
    }
  }
}

/** A fountain that ivy has stopped, between willows, with the glasshouse far off. */
export function dryFountain(): Picture {
  const canvas = nightSky(20, 220);
  moon(canvas, [158, 150], 12, 0.36);
  domes(canvas, [256, 212], 22, mix(MIST, P.blue3, 0.1), mix(MIST, P.blue0, 0.4));
  shrubbery(canvas, hills(214, 3, 24, 0), 9, moonlit(0.7), 4);
  for (const x of [128, 146]) cypress(canvas, [x, 230], 190 - x, moonlit(0.55));
  shrubbery(canvas, hills(232, 3, 30, 2), 12, moonlit(0.4));
  canvas.glow(196, 226, 80, P.blue2, 0.14, 5);
  fountain(canvas, [196, 248]);
  shrubbery(canvas, hills(270, 6, 34, 1.2), 13, moonlit(0.3));
  for (const x of [38, 366]) {
    canvas.bar([x - 6, 380], [x, 110], 20, mix(SHADOW, MIST, 0.15), 8);
    willow(canvas, [x, 96], 66);
  }
  canvas.oval(200, 330, 150, 26, mix(SHADOW, MIST, 0.6));
  for (let ripple = 0; ripple < 30; ripple++)
    canvas.rect(100 + ((ripple * 67) % 190), 310 + ripple * 1.3, 8 + (ripple % 4) * 5, 1, wash(P.blue3, 0.12));
  for (const x of [24, 96, 310, 384]) fronds(canvas, [x, 376], 58, moonlit(0.25));
  shrubbery(canvas, hills(380, 8, 44, 4), 24, moonlit(0), 9);
  fireflies(canvas, 9, 70, 150, 320);
  return canvas;
}
