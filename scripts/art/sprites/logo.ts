import { PALETTE } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { compose, cutOut, inked, type Layer, recoloured, sketch } from './drawing.ts';
import { LETTERS } from './logo-letters.ts';
import { SPARKLES } from './particles.ts';
import { PORTRAIT } from './portrait.ts';

const WIDTH = 300;
const HEIGHT = 96;
const LETTER_GAP = 3;

/** Each band of gold and how far down a letter it ends. */
const BANDS: readonly (readonly [end: number, colour: Colour])[] = [
  [0.27, PALETTE.gold3],
  [0.64, PALETTE.gold2],
  [Number.POSITIVE_INFINITY, PALETTE.gold1],
];

const GREAT_KEY = sketch(`
  ....wwYYY...............
  ..wwYYyyyyy.............
  .wYYyOOOOyyO............
  .wYyO....YyO............
  wYyO......YyO...........
  wYyO......YyO...........
  YYyO......YyO...........
  YyyO......YyO...........
  YyyO......YyO...........
  .yyyY....YyyO.Yy........
  .yyyyYYYYyyyyYyO........
  ..OOyyyyyyywYyO.........
  ....OOOOOOyywYy.........
  ..........YyyYYy........
  .........YyOOyYYy.......
  .........yO..OyYYy......
  ..............OyYYy.....
  ..............YyyYYy....
  .............YyyOyYYy...
  ............YyyO.OyYYy..
  .............OO..YyyyyO.
  ................YyyOOO..
  ...............YyyO.....
  ................OO......
`);

/** Doubles a shape, cutting its outer corners and filling its inner ones so that steps become slopes. */
export function smoothed(shape: Picture): Picture {
  return shape.enlarged(2).map((colour, x, y) => {
    const [column, row] = [x >> 1, y >> 1];
    const [stepX, stepY] = [x % 2 === 0 ? -1 : 1, y % 2 === 0 ? -1 : 1];
    const beside = shape.get(column + stepX, row);
    const isCorner =
      beside === shape.get(column, row + stepY) &&
      beside !== shape.get(column - stepX, row) &&
      beside !== shape.get(column, row - stepY);
    return isCorner ? beside : colour;
  });
}

export function gilded(shape: Picture): Picture {
  return shape.map((colour, x, y) => {
    if (colour === undefined) return undefined;
    const open = (across: number, down: number): boolean => shape.get(x + across, y + down) === undefined;
    const depth = y / shape.height;
    if (open(0, -1)) return depth < 0.6 ? PALETTE.white : PALETTE.gold3;
    if (open(0, 1)) return PALETTE.gold0;
    if (open(-1, 0)) return depth < 0.4 ? PALETTE.white : PALETTE.gold3;
    if (open(1, 0)) return depth < 0.5 ? PALETTE.gold1 : PALETTE.gold0;
    const dithered = depth + ((x + y) % 2) * 0.06;
    return BANDS.find(([end]) => dithered < end)?.[1];
  });
}

/** Sets a word centred on the logo, its middle letters raised `arch` pixels above the ends. */
export function word(text: string, top: number, arch: number): Layer[] {
  const letters = [...text].map((letter) => {
    const shape = LETTERS[letter];
    if (!shape) throw new Error(`The logo has no letter "${letter}"`);
    return gilded(smoothed(shape));
  });
  const span = letters.reduce((sum, letter) => sum + letter.width + LETTER_GAP, -LETTER_GAP);
  let left = Math.floor((WIDTH - span) / 2);
  return letters.map((letter) => {
    const offCentre = (2 * left + letter.width - WIDTH) / WIDTH;
    const layer: Layer = [letter, left, top + Math.round(arch * offCentre ** 2)];
    left += letter.width + LETTER_GAP;
    return layer;
  });
}

export function canvas(...layers: readonly Layer[]): Picture {
  return layers.reduce((picture, layer) => picture.stamp(...layer), new Picture(WIDTH, HEIGHT));
}

function silhouette(picture: Picture, fill: Colour): Picture {
  return picture.map((colour) => (colour === undefined ? undefined : fill));
}

export function extruded(faces: Picture): Picture {
  const near = silhouette(faces, PALETTE.red1);
  const far = silhouette(faces, PALETTE.red0);
  return inked(canvas([far, 1, 4], [far, 1, 3], [near, 1, 2], [near, 0, 1], [faces, 0, 0]));
}

/** Grows a shape with rounded corners; a negative radius shrinks it. */
function grown(shape: Picture, radius: number, fill: Colour): Picture {
  const reach = Math.abs(radius);
  return shape.map((_, x, y) => {
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        if (Math.hypot(across, down) > reach + 0.3) continue;
        const filled = shape.get(x + across, y + down) !== undefined;
        if (filled === radius > 0) return filled ? fill : undefined;
      }
    }
    return radius > 0 ? undefined : fill;
  });
}

/** A plaque that hugs the lettering, so that the logo reads on any background. */
export function plaque(lettering: Picture): Picture {
  // Growing far and shrinking back fills the gaps between letters, but needs room beyond the edges.
  const room = 16;
  const padded = new Picture(WIDTH + 2 * room, HEIGHT + 2 * room).stamp(lettering, room, room);
  const plate = canvas([grown(grown(padded, room, PALETTE.blue0), 2 - room, PALETTE.blue0), -room, -room]);
  const rimmed = plate.outlined(PALETTE.teal1).map((colour, x, y) => {
    const facesUp = colour === PALETTE.teal1 && plate.get(x, y + 1) !== undefined;
    return facesUp ? PALETTE.teal2 : colour;
  });
  const edged = inked(rimmed);
  return canvas([silhouette(edged, PALETTE.ink), 1, 2], [edged, 0, 0]);
}

function medallion(subject: Layer, centre: Colour, edge: Colour): Picture {
  const sitter = compose(40, subject);
  return cutOut(
    sitter.map((colour, x, y) => {
      const radius = Math.hypot(x - 19.5, y - 19.5);
      const lit = x + y < 39;
      if (radius > 20) return undefined;
      if (radius > 18.8) return lit ? PALETTE.gold3 : PALETTE.gold0;
      if (radius > 17.2) return lit ? PALETTE.gold2 : PALETTE.gold1;
      if (radius > 16.2) return PALETTE.ink;
      return colour ?? (radius < 13.5 ? centre : edge);
    }),
  );
}

export function drawLogo(): Sheet {
  const faces = canvas(...word("RICKY'S", 8, 10), ...word('ADVENTURE', 46, 8));
  const lettering = extruded(faces)
    .stamp(medallion([PORTRAIT, 6, 8], PALETTE.blue3, PALETTE.blue2), 14, 7)
    .stamp(medallion([cutOut(GREAT_KEY), 8, 8], PALETTE.violet1, PALETTE.violet0), 245, 7);
  const glint = recoloured(SPARKLES.full, 'yY', 'ww');
  const logo = canvas([plaque(lettering), 0, 0], [lettering, 0, 0], [glint, 60, 6], [glint, 252, 49], [glint, 106, 42]);
  return { 'ui/logo': logo };
}
