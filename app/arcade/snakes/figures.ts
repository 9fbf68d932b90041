import type { Point } from '../../game/geometry.ts';
import type { Sprite } from '../../picture/sprite.ts';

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

function dab(picture: string, { x, y }: Point, sizePx = BRUSH_PX): Sprite {
  return { picture, x: Math.round(x) - (sizePx >> 1), y: Math.round(y) - (sizePx >> 1) };
}

/** Evenly from 0 to 1, about `gapPx` apart. */
function sharesOf(lengthPx: number, gapPx: number): number[] {
  const gaps = Math.max(1, Math.round(lengthPx / gapPx));
  const shares: number[] = [];
  for (let gap = 0; gap <= gaps; gap++) shares.push(gap / gaps);
  return shares;
}

export interface Figure {
  readonly coats: readonly (readonly Sprite[])[];
  /** Fewer dabs that cover the same ground, to cast its shadow. */
  readonly outline: readonly Sprite[];
}

/** Snakes and ladders run between any two squares, so they are painted with brushes, a coat at a time. */
export function snakeFigure(curve: Curve, skin: (typeof SNAKE_SKINS)[number]): Figure {
  const length = distanceBetween(curve.start, curve.end);
  const taperPx = Math.min(length * 0.6, 44);
  const girthAt = (share: number): number => Math.min(THICKEST, 1 + Math.floor(((1 - share) * length * 3) / taperPx));
  const spine = (gapPx: number): { point: Point; girth: number }[] =>
    sharesOf(length, gapPx).map((share) => ({ point: alongSnake(curve, share), girth: girthAt(share) }));
  const body = spine(0.8);
  const coat = (brush: string, places = body): Sprite[] => {
    const pictures = Array.from({ length: THICKEST + 1 }, (_, girth) => `snakes/brushes/${brush}-${girth}`);
    return places.map(({ point, girth }) => dab(pictures[girth] as string, point));
  };
  const [ink, head] = [coat('ink'), [dab(`snakes/head-${skin}`, curve.start, HEAD_PX)]];
  return {
    coats: [ink, coat(`${skin}-shade`), coat(`${skin}-skin`), coat(`${skin}-spot`, spine(SPOT_GAP_PX)), head],
    outline: [...coat('ink', spine(OUTLINE_GAP_PX)), ...head],
  };
}

export function ladderFigure(curve: Curve, paint: (typeof LADDER_PAINTS)[number]): Figure {
  const { halfWidthPx, rungGapPx } = LADDER;
  const length = distanceBetween(curve.start, curve.end);
  const rungsBy = (gapPx: number): Point[] =>
    sharesOf(length, rungGapPx)
      .slice(1)
      .map((share) => share - rungGapPx / 2 / length)
      .flatMap((share) =>
        sharesOf(2 * halfWidthPx, gapPx).map((side) => alongCurve(curve, share, (2 * side - 1) * halfWidthPx)),
      );
  const railsBy = (gapPx: number): Point[] =>
    [-halfWidthPx, halfWidthPx].flatMap((side) =>
      sharesOf(length, gapPx).map((share) => alongCurve(curve, share, side)),
    );
  const [rungs, rails] = [rungsBy(1), railsBy(0.9)];
  const coat = (brush: string, points: readonly Point[]): Sprite[] => {
    const picture = `snakes/brushes/${brush}`;
    return points.map((point) => dab(picture, point));
  };
  const [rungInk, railInk] = [coat('rung-ink', rungs), coat('ink-1', rails)];
  return {
    coats: [
      rungInk,
      coat(`${paint}-light`, rungs),
      railInk,
      coat(`${paint}-rail`, rails),
      coat(`${paint}-light`, rails),
    ],
    outline: [...coat('rung-ink', rungsBy(OUTLINE_GAP_PX)), ...coat('ink-1', railsBy(OUTLINE_GAP_PX))],
  };
}
