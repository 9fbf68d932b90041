import { expect, test } from 'vitest';
import { bestWindowSize, isWithinReach } from '../../app/desktop/window-size.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';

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

const LAPTOP = { x: 0, y: 0, width: 1920, height: 1040 };
const LEFT_MONITOR = { x: -2560, y: -200, width: 2560, height: 1440 };

test.each([
  ['in the middle', { x: 200, y: 100 }, [LAPTOP], true],
  ["with Windows' unseen border past the corner", { x: -8, y: -8 }, [LAPTOP], true],
  ['on a second monitor', { x: -2000, y: -100 }, [LAPTOP, LEFT_MONITOR], true],
  ['on a monitor that is gone', { x: -2000, y: -100 }, [LAPTOP], false],
  ['mostly off the side', { x: 1700, y: 100 }, [LAPTOP], true],
  ['with a sliver showing', { x: 1900, y: 100 }, [LAPTOP], false],
  ['with its title bar above the screen', { x: 200, y: -60 }, [LAPTOP], false],
  ['with its title bar behind the task bar', { x: 200, y: 1035 }, [LAPTOP], false],
  ['taller than the screen now is', { x: 0, y: 0, height: 1400 }, [LAPTOP], false],
])('a window %s', (_, place, workAreas, isKept) => {
  expect(isWithinReach({ width: 1440, height: 880, ...place }, workAreas)).toBe(isKept);
});
