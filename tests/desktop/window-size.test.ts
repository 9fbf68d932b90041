import { expect, test } from 'vitest';
import { WIDE_VIEW_SIZE } from '../../app/desktop/bridge.ts';
import { bestWindowSize } from '../../app/desktop/window-size.ts';

test.each([
  [1366, 728, 1, 1],
  [1920, 1040, 1, 2],
  [1536, 824, 1.25, 2],
  [1707, 920, 1.5, 2],
  [1920, 1040, 2, 4],
])('a work area of %i × %i at scale %f gets %i device pixels to an art pixel', (width, height, scaleFactor, pixels) => {
  const size = bestWindowSize({ workAreaSize: { width, height }, scaleFactor });
  const zooms = ['width', 'height'].map((side) => Math.floor((size[side] * scaleFactor) / WIDE_VIEW_SIZE[side]));
  expect(zooms).toEqual([pixels, pixels]);
  expect(size.height).toBeLessThan(height);
});

test('a tiny screen still gets the whole picture', () => {
  const size = bestWindowSize({ workAreaSize: { width: 320, height: 240 }, scaleFactor: 1 });
  expect(size.width).toBeGreaterThanOrEqual(WIDE_VIEW_SIZE.width);
  expect(size.height).toBeGreaterThanOrEqual(WIDE_VIEW_SIZE.height);
});
