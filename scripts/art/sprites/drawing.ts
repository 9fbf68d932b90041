import { PALETTE } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';

export const CELL = 20;

/** One legend for every sprite, a ramp a line, so that a letter means the same colour in every drawing. */
// biome-ignore format: a ramp a line
const INKS: Readonly<Record<string, Colour>> = {
  '#': PALETTE.ink,
  0: PALETTE.slate0, 1: PALETTE.slate1, 2: PALETTE.slate2, 3: PALETTE.slate3, 4: PALETTE.slate4, w: PALETTE.white,
  q: PALETTE.red0, r: PALETTE.red1, R: PALETTE.red2, p: PALETTE.red3,
  o: PALETTE.gold0, O: PALETTE.gold1, y: PALETTE.gold2, Y: PALETTE.gold3,
  a: PALETTE.wood0, b: PALETTE.wood1, c: PALETTE.wood2, d: PALETTE.wood3, e: PALETTE.wood4,
  s: PALETTE.skin0, S: PALETTE.skin1,
  f: PALETTE.green0, g: PALETTE.green1, G: PALETTE.green2, h: PALETTE.green3,
  i: PALETTE.blue0, j: PALETTE.blue1, J: PALETTE.blue2, k: PALETTE.blue3, K: PALETTE.blue4,
  t: PALETTE.teal0, T: PALETTE.teal1, u: PALETTE.teal2,
  m: PALETTE.violet0, v: PALETTE.violet1, V: PALETTE.violet2, n: PALETTE.violet3,
};

/** A picture and where its top-left corner goes. */
export type Layer = readonly [picture: Picture, left: number, top: number];

export function sketch(drawing: string): Picture {
  return Picture.fromText(drawing, INKS);
}

/** Reads drawings typed side by side, which keeps the frames of an animation easy to compare. */
export function strip<Name extends string>(names: readonly Name[], drawing: string): Record<Name, Picture> {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const ragged = rows.find((row) => row.length !== names.length);
  if (ragged) throw new Error(`Expected ${names.length} drawings: ${ragged.join(' ')}`);
  const entries = names.map((name, index) => [name, sketch(rows.map((row) => row[index]).join('\n'))]);
  return Object.fromEntries(entries) as Record<Name, Picture>;
}

/** Stacks layers on a square, the last on top. */
export function compose(size: number, ...layers: readonly Layer[]): Picture {
  return layers.reduce((picture, layer) => picture.stamp(...layer), new Picture(size, size));
}

export function inked(picture: Picture): Picture {
  return picture.outlined(PALETTE.ink);
}

/** Stacks layers in a cell and draws one outline around them all. */
export function sprite(...layers: readonly Layer[]): Picture {
  return inked(compose(CELL, ...layers));
}

/** An outlined copy, one pixel larger on every side. */
export function cutOut(picture: Picture): Picture {
  return inked(new Picture(picture.width + 2, picture.height + 2).stamp(picture, 1, 1));
}

export function centred(picture: Picture, size = CELL): Picture {
  return compose(size, [picture, Math.floor((size - picture.width) / 2), Math.floor((size - picture.height) / 2)]);
}

/** Swaps each letter of `from` for the letter in the same place in `to`. */
export function recoloured(picture: Picture, from: string, to: string): Picture {
  const swaps = new Map([...from].map((letter, index) => [INKS[letter], INKS[to.charAt(index)]]));
  return picture.map((colour) => (swaps.has(colour) ? swaps.get(colour) : colour));
}

/** Names frames `<name>-1`, `<name>-2` and so on. */
export function numbered(name: string, frames: readonly Picture[]): Sheet {
  return Object.fromEntries(frames.map((frame, index) => [`${name}-${index + 1}`, frame]));
}

export function inFolder(folder: string, sheet: Sheet): Sheet {
  return Object.fromEntries(Object.entries(sheet).map(([name, picture]) => [`${folder}/${name}`, picture]));
}
