import { PALETTE as P } from '../palette.ts';
import type { Colour, Picture, Sheet } from '../picture.ts';
import { along } from './colour.ts';

export const CELL = 20;
const LAST = CELL - 1;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

type Exposure = Record<(typeof SIDES)[number], boolean>;

/** One variant of a world's ground. Variants must agree along their edges, so that any two can meet. */
export interface Material {
  body: Picture;
  /** Laid over the top of the body where it is walked on. Its first row becomes the outline. */
  surface: Picture;
  /** Laid over the foot of the body where there is air below. */
  underside: Picture;
  /** Dark to light: exposed sides are lit and shaded by moving along these. */
  ramps: readonly (readonly Colour[])[];
  /** How many pixels are cut from each row of an exposed bottom corner, from the lowest row up. */
  undercut: readonly number[];
}

const TOP_CORNER: readonly number[] = [2, 1];

function isAir(open: Exposure, undercut: readonly number[], x: number, y: number): boolean {
  if ((open.top && y < 0) || (open.bottom && y > LAST)) return true;
  const cut = (open.top ? (TOP_CORNER[y] ?? 0) : 0) + (open.bottom ? (undercut[LAST - y] ?? 0) : 0);
  return (open.left && x < cut) || (open.right && LAST - x < cut);
}

function tile({ body, surface, underside, ramps, undercut }: Material, open: Exposure): Picture {
  const block = body.map((colour) => colour);
  if (open.bottom) block.stamp(underside, 0, CELL - underside.height);
  if (open.top) block.stamp(surface);
  return block.map((colour = P.ink, x, y) => {
    const air = (dx: number, dy: number): boolean => isAir(open, undercut, x + dx, y + dy);
    if (air(0, 0)) return undefined;
    if (air(-1, 0) || air(1, 0) || air(0, -1) || air(0, 1)) return P.ink;
    const light = Number(air(-2, 0)) - Number(air(2, 0));
    return ramps.reduce((shaded, ramp) => along(ramp, shaded, light), colour);
  });
}

/** A tile of each variant for all sixteen ways of being exposed to the air. */
export function groundTiles(variants: readonly Material[]): Sheet {
  const sheet: Sheet = {};
  for (let bits = 0; bits < 16; bits++) {
    const open: Exposure = { top: !!(bits & 1), right: !!(bits & 2), bottom: !!(bits & 4), left: !!(bits & 8) };
    const name = SIDES.filter((side) => open[side]).join('-') || 'inner';
    variants.forEach((material, index) => {
      sheet[`ground-${name}-${index + 1}`] = tile(material, open);
    });
  }
  return sheet;
}
