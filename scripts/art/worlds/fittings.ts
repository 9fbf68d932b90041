import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { CELL } from './ground.ts';

/** The letters every tile is typed in. */
const INKS: Readonly<Record<string, Colour>> = {
  '#': P.ink,
  '0': P.slate0,
  '1': P.slate1,
  '2': P.slate2,
  '3': P.slate3,
  '4': P.slate4,
  '5': P.white,
  a: P.wood0,
  b: P.wood1,
  c: P.wood2,
  d: P.wood3,
  e: P.wood4,
  f: P.green0,
  g: P.green1,
  h: P.green2,
  i: P.green3,
  k: P.gold0,
  l: P.gold1,
  m: P.gold3,
  n: P.blue1,
  o: P.blue2,
  p: P.blue3,
  s: P.skin0,
  t: P.teal0,
  u: P.teal1,
  v: P.teal2,
  y: P.violet2,
  z: P.violet3,
};

/** A world with a stone of its own gives its ramp, dark to light, for the digits. */
export function typed(drawing: string, stone: readonly Colour[] = []): Picture {
  return Picture.fromText(drawing, { ...INKS, ...Object.fromEntries(stone.entries()) });
}

function inCell(drawing: string, resting: 'top' | 'bottom'): Picture {
  const piece = typed(drawing);
  const top = resting === 'top' ? 0 : CELL - piece.height;
  return new Picture(CELL, CELL).stamp(piece, Math.floor((CELL - piece.width) / 2), top);
}

/** A ladder from one rung's worth of drawing, whose height must divide the cell's, and the ends of its rails. */
export function ladder(rung: string, railEnds: string): Sheet {
  const piece = typed(rung);
  const margin = (CELL - piece.width) / 2;
  return {
    ladder: new Picture(CELL, CELL).map((_, x, y) => piece.get(x - margin, y % piece.height)),
    'ladder-top': inCell(railEnds, 'bottom'),
  };
}

export function decor(drawings: readonly string[]): Sheet {
  return Object.fromEntries(drawings.map((drawing, index) => [`decor-${index + 1}`, inCell(drawing, 'bottom')]));
}

export function hanging(drawings: readonly string[]): Sheet {
  return Object.fromEntries(drawings.map((drawing, index) => [`hanging-${index + 1}`, inCell(drawing, 'top')]));
}
