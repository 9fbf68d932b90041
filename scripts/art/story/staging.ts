import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { draw as drawSprites } from '../sprites/index.ts';
import { keptToPalette, mix } from '../worlds/colour.ts';
import { CELL } from '../worlds/ground.ts';
import { bands, Canvas, type Point, toward } from '../worlds/paint.ts';

export const WIDTH = 360;
export const HEIGHT = 160;
/** The top of the ground on which Ricky stands. */
export const FLOOR = 136;
/** The foreground is the game's own pictures, at twice their size. */
const NEAR = 2;

const SPRITES = drawSprites();

export function pictureOf(sheet: Sheet, name: string): Picture {
  const picture = sheet[name];
  if (!picture) throw new RangeError(`There is no picture ${name}.`);
  return picture;
}

export function sky(stops: readonly Colour[], horizon: number): Canvas {
  const canvas = new Canvas();
  canvas.fill(bands(0, horizon, stops, 12));
  return canvas;
}

/** Stands a picture in the foreground, by the middle of its foot. */
export function stand(canvas: Canvas, picture: Picture, [x, foot]: Point): void {
  canvas.stamp(picture.enlarged(NEAR), x - (picture.width * NEAR) / 2, foot - picture.height * NEAR);
}

export function spriteNamed(name: string): Picture {
  return pictureOf(SPRITES, name);
}

/** A ledge of a world's ground, with decor numbered by place along it. At night it is dimmed by `shade`. */
export function ledge(
  canvas: Canvas,
  tiles: Sheet,
  left: number,
  cells: number,
  decor: Readonly<Record<number, number>>,
  shade = 0,
): void {
  const place = (name: string, at: Point): void =>
    stand(
      canvas,
      pictureOf(tiles, name).map((colour) => colour && mix(colour, P.blue0, shade)),
      at,
    );
  const size = CELL * NEAR;
  for (let cell = 0; cell < cells; cell++) {
    const x = left + cell * size;
    const end = (cell === 0 && x > 0 && '-left') || (cell === cells - 1 && x + size < WIDTH && '-right') || '';
    place(`ground-top${end}-${(cell % 2) + 1}`, [x + size / 2, FLOOR + size]);
  }
  for (const [x, number] of Object.entries(decor)) place(`decor-${number}`, [Number(x), FLOOR]);
}

/** A star of four long points and four short ones. */
export function starburst(canvas: Canvas, centre: Point, size: number, rim: Colour, core: Colour): void {
  for (const [share, colour] of [
    [1, rim],
    [0.6, core],
  ] as const) {
    for (let point = 0; point < 8; point++) {
      const tip = toward(centre, (point * Math.PI) / 4, size * share * (point % 2 ? 0.5 : 1));
      canvas.bar(centre, tip, Math.max(2, size * share * 0.34), colour, 0);
    }
  }
}

export function framed(canvas: Canvas): Picture {
  return keptToPalette(new Picture(WIDTH, HEIGHT).stamp(canvas));
}
