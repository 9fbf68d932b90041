import type { Point } from '../../game/geometry.ts';

export const SNAKE_SKINS = ['green', 'coral', 'violet'] as const;
export const LADDER_PAINTS = ['wood', 'steel', 'blue', 'gold', 'teal'] as const;
/** Every brush is a picture this wide and high, with its mark in the middle. */
export const BRUSH_PX = 11;
export const HEAD_PX = 21;
export const THICKEST = 4;

const WAVE = { lengthPx: 58, reachPx: 7 };
const SPOT_GAP_PX = 7;
const OUTLINE_GAP_PX = 2.5;
const LADDER = { halfWidthPx: 6, rungGapPx: 8 };

export function distanceBetween(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** `share` of the way along a straight line, and `aside` pixels off it. */
export function along(from: Point, to: Point, share: number, aside = 0): Point {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const length = distanceBetween(from, to) || 1;
  return { x: from.x + across * share - (down / length) * aside, y: from.y + down * share + (across / length) * aside };
}

/** A line that bulges by `bowPx` in its middle. */
export interface Curve {
  readonly start: Point;
  readonly end: Point;
  readonly bowPx: number;
}

export function alongCurve({ start, end, bowPx }: Curve, share: number, aside = 0): Point {
  const bulge = 4 * bowPx * share * (1 - share);
  if (aside === 0) return along(start, end, share, bulge);
  // Square to the curve where it is, so that a ladder keeps its width.
  const length = distanceBetween(start, end);
  const slope = (4 * bowPx * (1 - 2 * share)) / length;
  const across = aside / Math.sqrt(1 + slope * slope);
  return along(start, end, share - (across * slope) / length, bulge + across);
}

/** A snake makes a whole number of bends, so that it starts and ends on its curve. */
export function alongSnake(curve: Curve, share: number): Point {
  const bends = Math.max(2, Math.round((2 * distanceBetween(curve.start, curve.end)) / WAVE.lengthPx));
  return alongCurve(curve, share, WAVE.reachPx * Math.sin(share * bends * Math.PI));
}

/** One picture, put down with its corner at each of these whole pixels. */
export interface Coat {
  readonly picture: string;
  readonly corners: readonly Point[];
}

export interface Figure {
  readonly coats: readonly Coat[];
  /** Fewer dabs that cover the same ground, to cast its shadow. */
  readonly outline: readonly Coat[];
}

function cornerOf({ x, y }: Point, sizePx = BRUSH_PX): Point {
  return { x: Math.round(x) - (sizePx >> 1), y: Math.round(y) - (sizePx >> 1) };
}

function coatOf(brush: string, corners: readonly Point[]): Coat {
  return { picture: `snakes/brushes/${brush}`, corners };
}

/** Evenly from 0 to 1, about `gapPx` apart. */
function sharesOf(lengthPx: number, gapPx: number): number[] {
  const gaps = Math.max(1, Math.round(lengthPx / gapPx));
  const shares: number[] = [];
  for (let gap = 0; gap <= gaps; gap++) shares.push(gap / gaps);
  return shares;
}

/** Snakes and ladders run between any two squares, so they are painted with brushes, a coat at a time. */
export function snakeFigure(curve: Curve, skin: (typeof SNAKE_SKINS)[number]): Figure {
  const length = distanceBetween(curve.start, curve.end);
  const taperPx = Math.min(length * 0.6, 44);
  /** The stretches of each girth, from the thickest. */
  const spine = (gapPx: number): Point[][] => {
    const stretches = Array.from({ length: THICKEST }, (): Point[] => []);
    for (const share of sharesOf(length, gapPx)) {
      const girth = Math.min(THICKEST, 1 + Math.floor(((1 - share) * length * 3) / taperPx));
      stretches[THICKEST - girth]?.push(cornerOf(alongSnake(curve, share)));
    }
    return stretches;
  };
  const coats = (brush: string, stretches: readonly Point[][]): Coat[] =>
    stretches.map((corners, index) => coatOf(`${brush}-${THICKEST - index}`, corners));
  const body = spine(0.8);
  const head = { picture: `snakes/head-${skin}`, corners: [cornerOf(curve.start, HEAD_PX)] };
  return {
    coats: [
      ...['ink', `${skin}-shade`, `${skin}-skin`].flatMap((brush) => coats(brush, body)),
      ...coats(`${skin}-spot`, spine(SPOT_GAP_PX)),
      head,
    ],
    outline: [...coats('ink', spine(OUTLINE_GAP_PX)), head],
  };
}

export function ladderFigure(curve: Curve, paint: (typeof LADDER_PAINTS)[number]): Figure {
  const { halfWidthPx, rungGapPx } = LADDER;
  const length = distanceBetween(curve.start, curve.end);
  const rungsBy = (gapPx: number): Point[] => {
    const sides = sharesOf(2 * halfWidthPx, gapPx).map((side) => (2 * side - 1) * halfWidthPx);
    return sharesOf(length, rungGapPx)
      .slice(1)
      .flatMap((share) => sides.map((side) => cornerOf(alongCurve(curve, share - rungGapPx / 2 / length, side))));
  };
  const railsBy = (gapPx: number): Point[] => {
    const rail = (side: number): Point[] =>
      sharesOf(length, gapPx).map((share) => cornerOf(alongCurve(curve, share, side)));
    return rail(-halfWidthPx).concat(rail(halfWidthPx));
  };
  const [rungs, rails] = [rungsBy(1), railsBy(0.9)];
  return {
    coats: [
      coatOf('rung-ink', rungs),
      coatOf(`${paint}-light`, rungs),
      coatOf('ink-1', rails),
      coatOf(`${paint}-rail`, rails),
      coatOf(`${paint}-light`, rails),
    ],
    outline: [coatOf('rung-ink', rungsBy(OUTLINE_GAP_PX)), coatOf('ink-1', railsBy(OUTLINE_GAP_PX))],
  };
}
