import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, Canvas, type Point, toward, wash } from '../paint.ts';
import { embossed, litBy } from '../scenery.ts';
import { dial, gear, pipe } from './works.ts';

const CENTRE: Point = [200, 176];
const RADIUS = 142;
const WALL = mix(P.slate0, P.ink, 0.25);
const GLASS = mix(P.slate1, P.teal0, 0.55);

function bricks(canvas: Canvas): void {
  canvas.fill(WALL);
  const roll = dice(12);
  for (let y = 0; y < BOARD; y += 9) {
    for (let x = -(y % 2) * 10; x < BOARD; x += 20)
      canvas.rect(x, y, 19, 8, mix(WALL, P.slate1, Math.floor(roll(0, 3)) * 0.1 + 0.1));
  }
}

/** The great dial from inside, and so back to front, with moonlight in its glass. */
export function behindTheFace(): Picture {
  const canvas = new Canvas();
  bricks(canvas);
  canvas.glow(...CENTRE, 230, P.teal0, 0.5, 6);
  canvas.disc(...CENTRE, RADIUS, GLASS);
  canvas.glow(180, 156, 112, P.blue3, 0.16);
  for (let pane = 0; pane < 12; pane++) {
    canvas.line(CENTRE, toward(CENTRE, ((pane + 0.5) * Math.PI) / 6, RADIUS), wash(P.slate0, 0.2));
  }
  const iron = mix(GLASS, P.slate0, 0.55);
  const ironwork = new Canvas();
  dial(ironwork, CENTRE, RADIUS, [10.2, 1.7], iron, 'numerals');
  canvas.stamp(ironwork.mirrored());
  const frame = litBy(P.blue3, mix(WALL, GLASS, 0.35), 0.1);
  embossed(canvas, frame, 2, (layer) => layer.ring(...CENTRE, RADIUS + 11, 12, P.ink));
  for (let bolt = 0; bolt < 36; bolt++) canvas.disc(...toward(CENTRE, (bolt * Math.PI) / 18, RADIUS + 5), 2, frame.lit);
  gear(canvas, CENTRE, 24, 5, frame);
  const near = litBy(P.blue3, mix(WALL, P.slate1, 0.45), 0.1);
  pipe(canvas, 14, 6, near);
  pipe(canvas, 388, 6, near);
  for (const [x, y, radius] of [
    [40, 372, 84],
    [156, 396, 42],
    [352, 380, 70],
    [384, 286, 36],
    [6, 12, 52],
  ] as const) {
    gear(canvas, [x, y], radius, 8, near);
  }
  return canvas;
}
