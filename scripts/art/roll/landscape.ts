import { PALETTE as P } from '../palette.ts';
import type { Colour, Picture } from '../picture.ts';
import { type Curve, dice } from '../worlds/chance.ts';
import { keptToPalette, mix } from '../worlds/colour.ts';
import { BOARD, bands, Canvas, type Point, stampInMist, wash } from '../worlds/paint.ts';
import { cloud, mountain, pine, rampart, type Tones, tower } from '../worlds/scenery.ts';
import { cropped } from './frames.ts';

/** The light at one time of day. The land is the same at all of them, so that one can fade into the next. */
export interface Light {
  /** From the top down to the haze. */
  readonly sky: readonly [Colour, ...Colour[]];
  readonly haze: Colour;
  readonly shine: Colour;
  readonly rock: Colour;
  readonly forest: Colour;
  readonly orb: readonly [x: number, y: number, radius: number];
  readonly stars: number;
}

const HEIGHT = 251;
const MIDDLE = BOARD / 2;

function tonesOf(colour: Colour, { shine, rock }: Light, contrast: number): Tones {
  return { lit: mix(colour, shine, contrast), face: colour, shaded: mix(colour, rock, contrast * 0.7) };
}

/** Draws in the middle of a spare canvas and copies that to `x`, round the seam, so that the layer repeats. */
function wrapped(layer: Picture, x: number, draw: (canvas: Canvas, middle: number) => void): void {
  const [spare, middle] = [new Canvas(), MIDDLE + (x % 7)];
  draw(spare, middle);
  for (const turn of [-BOARD, 0, BOARD]) layer.stamp(spare, x - middle + turn);
}

function ridge(level: number, height: number, phase: number): Curve {
  const wave = (x: number, times: number): number => Math.sin(((x * 2 * Math.PI) / BOARD + phase) * times);
  return (x) => level - height * wave(x, 1) - height * 0.6 * wave(x, 3);
}

function sky({ sky: stops, haze, shine, orb: [x, y, radius], stars }: Light): Picture {
  const [canvas, roll] = [new Canvas(), dice(9)];
  canvas.fill(bands(0, 190, [...stops, haze], 14));
  for (let count = 0; count < stars; count++) canvas.dot(roll(0, BOARD), roll(0, 120), wash(P.white, roll(0.2, 0.5)));
  canvas.glow(x, y, radius * 3.6, shine, 0.4);
  canvas.disc(x, y, radius, (px, py) =>
    Math.hypot(px - x + 3, py - y + 3) > radius ? mix(shine, haze, 0.25) : mix(shine, P.white, 0.3),
  );
  return canvas;
}

function clouds(light: Light): Picture {
  const layer = new Canvas();
  const tones = tonesOf(mix(light.haze, light.sky[0], 0.2), light, 0.3);
  for (const [x, base, width, height] of [
    [50, 84, 120, 30],
    [190, 58, 66, 15],
    [300, 112, 96, 22],
  ] as const) {
    wrapped(layer, x, (canvas, middle) => cloud(canvas, [middle, base], width, height, tones));
  }
  return layer;
}

function mountains(light: Light): Picture {
  const layer = new Canvas();
  const range = (peaks: readonly Point[], distance: number): void => {
    const stone = tonesOf(mix(light.rock, light.haze, distance), light, 0.18);
    const snow = tonesOf(mix(light.shine, light.haze, distance + 0.15), light, 0.3);
    const spare = new Canvas();
    for (const [x, top] of peaks) {
      wrapped(spare, x, (canvas, middle) => mountain(canvas, [middle, top], stone, top < 135 ? snow : stone));
    }
    stampInMist(layer, spare, 160, 215, light.haze);
  };
  // biome-ignore format: a range a line
  range([[10, 148], [160, 140], [222, 152], [345, 144]], 0.72);
  // biome-ignore format: a range a line
  range([[135, 150], [84, 116], [286, 128]], 0.5);
  return layer;
}

function forest(light: Light): Picture {
  const [layer, roll] = [new Canvas(), dice(4)];
  const wood = (skyline: Curve, height: number, distance: number): void => {
    const [spare, colour] = [new Canvas(), mix(light.forest, light.haze, distance)];
    for (let x = 0; x < BOARD; x += Math.round(roll(0.22, 0.5) * height)) {
      const tall = height * roll(0.6, 1.2);
      for (const turn of [-BOARD, 0, BOARD]) {
        pine(spare, [x + turn, Math.round(skyline(x)) + 4], tall, colour, mix(colour, light.shine, 0.08));
      }
    }
    spare.below(skyline, colour);
    stampInMist(layer, spare, skyline(0) - 2, skyline(0) + 50, light.haze);
  };
  const wall = tonesOf(mix(light.rock, light.haze, 0.42), light, 0.25);
  const roof = tonesOf(mix(mix(P.red1, light.rock, 0.5), light.haze, 0.4), light, 0.15);
  tower(layer, [112, 172], 5, 210, wall, roof);
  rampart(layer, [96, 186], 34, 210, 2, wall.face);
  tower(layer, [96, 182], 3, 210, wall, roof);
  tower(layer, [129, 180], 4, 210, wall);
  wood(ridge(205, 6, 0), 13, 0.6);
  wood(ridge(226, 6, 2.2), 22, 0.4);
  return layer;
}

/** What the ball falls into. */
function mist(light: Light): Picture {
  const [layer, roll] = [new Canvas(), dice(6)];
  for (const [level, shine] of [
    [247, 0.15],
    [255, 0.4],
  ] as const) {
    const tones = tonesOf(mix(light.haze, light.shine, shine), light, 0.3);
    for (let x = 0; x < BOARD; x += Math.round(roll(14, 28))) {
      const [radius, y] = [roll(9, 14), level + roll(-2, 3)];
      for (const turn of [-BOARD, 0, BOARD]) {
        layer.oval(x + turn, y, radius * 1.5, radius, tones.lit);
        layer.oval(x + turn + 2, y + 2, radius * 1.5, radius, tones.face);
      }
    }
  }
  return layer;
}

/** Back to front, each with the rows of the view that it fills. */
export const LAYERS = [
  { name: 'sky', draw: sky, top: 0, bottom: HEIGHT },
  { name: 'clouds', draw: clouds, top: 36, bottom: 112 },
  { name: 'mountains', draw: mountains, top: 116, bottom: 220 },
  { name: 'forest', draw: forest, top: 150, bottom: HEIGHT },
  { name: 'mist', draw: mist, top: 230, bottom: HEIGHT },
] as const;

export function drawLandscape(light: Light): Record<string, Picture> {
  return Object.fromEntries(
    LAYERS.map(({ name, draw, top, bottom }) => [
      name,
      keptToPalette(cropped(draw(light), 0, top, BOARD, bottom - top)),
    ]),
  );
}
