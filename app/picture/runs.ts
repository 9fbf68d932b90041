import type { Cell, Grid } from '../game/level.ts';

export type Segment = 'left' | 'middle' | 'right' | 'single';

/** Which segment a cell is of the row of like symbols that it lies in. A mirrored picture has its ends swapped. */
export function segmentAt(grid: Grid, { column, row }: Cell, isMirrored = false): Segment {
  const isJoined = (way: number): boolean => grid[row]?.[column + (isMirrored ? -way : way)] === grid[row]?.[column];
  if (isJoined(-1)) return isJoined(1) ? 'middle' : 'right';
  return isJoined(1) ? 'left' : 'single';
}

/** How each thing that is laid in a row looks at rest, by its picture as a single cell. */
export function joinedPicture(single: string, segment: Segment): { picture: string; mirrored?: boolean } {
  if (single !== 'rope') return { picture: single.replace('single', segment) };
  const ends = { middle: 'rope', single: 'rope-single', left: 'rope-end', right: 'rope-end' };
  return { picture: ends[segment], mirrored: segment === 'left' };
}
