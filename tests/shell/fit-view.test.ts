import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitView } from '../../renderer/shell/fit-view.ts';

const VIEW = { width: 400, height: 432 };

test('an art pixel is the largest whole number of device pixels that fits', () => {
  const side = fc.integer({ min: 432, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.25, 1.5, 2), (width, height, devicePixelRatio) => {
      const { scale, zoom, left, top } = fitView({ width, height, devicePixelRatio }, VIEW);
      const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
      expect([scale, left, top].every(Number.isInteger)).toBe(true);
      expect(zoom * devicePixelRatio).toBeCloseTo(scale);
      expect((left + VIEW.width) * scale <= across && (top + VIEW.height) * scale <= down).toBe(true);
      expect(VIEW.width * (scale + 1) > across || VIEW.height * (scale + 1) > down).toBe(true);
    }),
  );
});

test('a window smaller than the view shrinks it rather than cutting it off', () => {
  expect(fitView({ width: 200, height: 432, devicePixelRatio: 1 }, VIEW).scale).toBe(0.5);
  expect(fitView({ width: 0, height: 0, devicePixelRatio: 1 }, VIEW).zoom).toBeGreaterThan(0);
});
