import type { Point } from '../../game/geometry.ts';
import type { Sprite } from '../../picture/sprite.ts';

export const SNAKE_SKINS = ['green', 'coral', 'violet'] as const;
/** Every brush is a picture this wide and high, with its mark in the middle. */
export const BRUSH_PX = 11;
export const HEAD_PX = 21;
export const THICKEST = 4;

const WAVE = { lengthPx: 58, reachPx: 7 };
const SPOT_GAP_PX = 7;
const LADDER = { halfWidthPx: 6, rungGapPx: 8 };

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** `share` of the way along a straight line, and `aside` pixels off it. */
export function along(from: Point, to: Point, share: number, aside = 0): Point {
  const [across, down, length] = [to.x - from.x, to.y - from.y, distanceBetween(from, to) || 1];
  return { x: from.x + across * share - (down / length) * aside, y: from.y + down * share + (across / length) * aside };
}

/** A snake makes a whole number of bends, so that it starts and ends on its line. */
export function alongSnake(head: Point, tail: Point, share: number): Point {
  const bends = Math.max(2, Math.round((2 * distanceBetween(head, tail)) / WAVE.lengthPx));
  return along(head, tail, share, WAVE.reachPx * Math.sin(share * bends * Math.PI));
}

function dab(brush: string, { x, y }: Point, sizePx = BRUSH_PX): Sprite {
  return { picture: `snakes/${brush}`, x: Math.round(x) - (sizePx >> 1), y: Math.round(y) - (sizePx >> 1) };
}

/** Evenly from 0 to 1, about `gapPx` apart. */
function sharesOf(lengthPx: number, gapPx: number): number[] {
  const gaps = Math.max(1, Math.round(lengthPx / gapPx));
  return Array.from({ length: gaps + 1 }, (_, index) => index / gaps);
}

/** Snakes and ladders run between any two squares, so they are painted with brushes, a coat at a time. */
export function snakeFigure(head: Point, tail: Point, skin: (typeof SNAKE_SKINS)[number]): Sprite[] {
  const length = distanceBetween(head, tail);
  const taperPx = Math.min(length * 0.6, 44);
  const girthAt = (share: number): number => Math.min(THICKEST, 1 + Math.floor(((1 - share) * length * 3) / taperPx));
  const coat = (brush: string, gapPx: number): Sprite[] =>
    sharesOf(length, gapPx).map((share) => dab(`brushes/${brush}-${girthAt(share)}`, alongSnake(head, tail, share)));
  return [
    ...['ink', `${skin}-shade`, `${skin}-skin`].flatMap((brush) => coat(brush, 0.8)),
    ...coat(`${skin}-spot`, SPOT_GAP_PX),
    dab(`head-${skin}`, head, HEAD_PX),
  ];
}

export function ladderFigure(foot: Point, top: Point): Sprite[] {
  const { halfWidthPx, rungGapPx } = LADDER;
  const length = distanceBetween(foot, top);
  const rungs = sharesOf(length, rungGapPx)
    .slice(1)
    .map((share) => share - rungGapPx / 2 / length)
    .flatMap((share) =>
      sharesOf(2 * halfWidthPx, 1).map((side) => along(foot, top, share, (2 * side - 1) * halfWidthPx)),
    );
  const rails = sharesOf(length, 0.9).flatMap((share) =>
    [-1, 1].map((side) => along(foot, top, share, side * halfWidthPx)),
  );
  const coats = [
    ['rung-ink', rungs],
    ['rung', rungs],
    ['ink-1', rails],
    ['rail', rails],
    ['rail-light', rails],
  ] as const;
  return coats.flatMap(([brush, points]) => points.map((point) => dab(`brushes/${brush}`, point)));
}
