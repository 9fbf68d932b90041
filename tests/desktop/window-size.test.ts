import { expect, test } from 'vitest';
import { bestWindowSize, isWithinReach } from '../../app/desktop/window-size.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';

test.each([
  [1366, 728, 1, 664],
  [1280, 760, 1, 696],
  [1920, 1040, 1, 864],
  [1920, 1080, 1, 864],
  [1536, 824, 1.25, 692],
  [1707, 920, 1.5, 856],
  [1920, 1040, 2, 864],
])('a work area of %i × %i at scale %f gets a picture %i high', (width, height, scaleFactor, wanted) => {
  const size = bestWindowSize({ workAreaSize: { width, height }, scaleFactor });
  expect(size.height).toBe(wanted);
  expect(size.width).toSatisfy((each) => each <= width && each / size.height >= 720 / 432);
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
