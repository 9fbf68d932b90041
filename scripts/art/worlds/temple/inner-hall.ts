import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, Canvas, type Point, toward, wash } from '../paint.ts';
import { embossed, litBy, rounded } from '../scenery.ts';
import { creeper, frond } from './jungle.ts';

const DARK = mix(P.green0, P.ink, 0.6);
const STONE = litBy(P.wood3, mix(DARK, P.wood2, 0.24), 0.15);
const CARVED = mix(DARK, STONE.shaded, 0.3);
const IDOL: Point = [200, 190];

function wall(canvas: Canvas): void {
  canvas.fill(DARK);
  const roll = dice(21);
  for (let y = 0; y < BOARD; y += 23) {
    for (let x = roll(-30, 0), width = 0; x < BOARD; x += width) {
      width = roll(26, 52);
      canvas.rect(x, y, width - 1, 22, mix(DARK, P.wood1, 0.08 + Math.floor(roll(0, 3)) * 0.04));
    }
  }
}

/** A sleeping face in a wheel of rays. */
function idol(canvas: Canvas): void {
  const [x, y] = IDOL;
  embossed(canvas, STONE, 2, (layer) => {
    for (let ray = 0; ray < 16; ray++) {
      const angle = (ray * Math.PI) / 8;
      layer.bar(toward(IDOL, angle, 76), toward(IDOL, angle, ray % 2 ? 96 : 108), 27, P.ink, 6);
    }
  });
  embossed(canvas, STONE, 3, (layer) => layer.disc(x, y, 80, P.ink));
  for (let bead = 0; bead < 28; bead++) canvas.ring(...toward(IDOL, (bead * Math.PI) / 14, 71), 4, 1.5, CARVED);
  canvas.disc(x, y, 63, CARVED);
  embossed(canvas, STONE, 4, (layer) => layer.disc(x, y, 60, P.ink));
  for (const side of [-1, 1]) {
    const eye = x + side * 25;
    canvas.ring(eye, y - 8, 21, 3, (_x, py) => (py < y - 20 ? STONE.lit : undefined));
    canvas.ring(eye, y - 20, 16, 3, (_x, py) => (py > y - 13 ? CARVED : undefined));
    canvas.ring(x + side * 38, y + 16, 8, 2, STONE.shaded);
  }
  canvas.shape([x - 4, y - 20, x + 4, y - 20, x + 12, y + 16, x, y + 20, x - 12, y + 16], (px) =>
    px < x ? STONE.lit : CARVED,
  );
  canvas.oval(x, y + 36, 20, 8, STONE.lit);
  canvas.ring(x, y - 2, 40, 3, (_x, py) => (py > y + 30 ? CARVED : undefined));
}

function column(canvas: Canvas, x: number, half: number): void {
  canvas.rect(x - half, 0, half * 2, BOARD, rounded(x, half, STONE));
  for (let y = 10; y < BOARD; y += 44) {
    for (const reach of [half * 0.75, half * 0.3]) {
      const corners = [0, 1, 2, 3].map((corner) => toward([x, y], (corner * Math.PI) / 2, reach));
      for (const [index, corner] of corners.entries())
        canvas.bar(corner, corners[(index + 1) % 4] ?? corner, 2, wash(P.ink, 0.22));
    }
  }
}

/** A carved lamp. It shows no flame, which would pass for one that burns. */
function lamp(canvas: Canvas, x: number, y: number): void {
  canvas.glow(x, y, 104, P.gold0, 0.34, 6);
  canvas.oval(x, y, 11, 20, CARVED);
  for (const across of [-5, 0, 5]) canvas.bar([x + across, y - 11], [x + across, y + 11], 2, wash(P.gold0, 0.4));
}

/** The lamplit hall at the heart of the temple. */
export function innerHall(): Picture {
  const canvas = new Canvas();
  wall(canvas);
  canvas.shape([150, BOARD, 156, 346, 200, 312, 244, 346, 250, BOARD], STONE.face);
  canvas.shape([162, BOARD, 167, 352, 200, 326, 233, 352, 238, BOARD], mix(DARK, P.ink, 0.5));
  idol(canvas);
  for (const x of [62, 338]) {
    column(canvas, x, 19);
    lamp(canvas, x, 206);
  }
  const leaves = litBy(P.green2, mix(P.green0, DARK, 0.2), 0.12);
  const roll = dice(4);
  for (let x = 6; x < BOARD; x += roll(12, 34))
    creeper(canvas, [x, 0], roll(14, 40) + Math.abs(x - 200) * roll(0.1, 0.7), leaves.face);
  for (const angle of [-1.3, -0.9, -0.5]) {
    frond(canvas, [4, 396], angle, 76, leaves);
    frond(canvas, [396, 396], Math.PI - angle, 68, leaves);
  }
  return canvas;
}
