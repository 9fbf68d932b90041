import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { DECKS } from '../../renderer/play/decks.ts';
import { layOut } from '../../renderer/shell/layout.ts';

const KEYS = { size: VIEW_SIZE, isWhole: false, isForFingers: false };
const THUMBS = { ...KEYS, isForFingers: true, deck: DECKS.puzzle.room };

const side = fc.integer({ min: 432, max: 4000 });
const viewports = fc.record({ width: side, height: side, devicePixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 3) });

test.each([
  [1366, 768, 1, KEYS],
  [1280, 800, 1, KEYS],
  [1920, 1080, 1, KEYS],
  [390, 844, 3, THUMBS],
  [844, 390, 3, THUMBS],
])('at %i × %i the board takes nine tenths of the short side', (width, height, devicePixelRatio, wishes) => {
  const { scale } = layOut({ width, height, devicePixelRatio }, wishes);
  expect((400 * scale) / devicePixelRatio / Math.min(width, height)).toBeGreaterThanOrEqual(0.9);
});

test('a screen lies inside any window, fills one side of it, and is drawn at the next whole scale', () => {
  fc.assert(
    fc.property(viewports, (viewport) => {
      const { scale, drawnScale, room, left, top, width, height } = layOut(viewport, KEYS);
      expect(left + width <= room.width + 1e-9 && top + height <= room.height + 1e-9).toBe(true);
      expect(Math.max(width / room.width, height / room.height)).toBeGreaterThan(0.98);
      expect([left, top, drawnScale].every(Number.isInteger)).toBe(true);
      expect(drawnScale - scale).toSatisfy((rest) => rest >= 0 && rest < 1);
    }),
  );
});

test('with whole pixels, an art pixel is the largest whole number of device pixels that fits', () => {
  fc.assert(
    fc.property(viewports, (viewport) => {
      const { scale, drawnScale } = layOut(viewport, { ...KEYS, isWhole: true });
      const [across, down] = [viewport.width, viewport.height].map((each) =>
        Math.round(each * viewport.devicePixelRatio),
      );
      expect([scale, drawnScale]).toEqual(Array(2).fill(Math.floor(Math.min(across / 400, down / 432))));
    }),
  );
});

test('in any window, thumbs have their room below the board or on both sides of it', () => {
  fc.assert(
    fc.property(viewports, (viewport) => {
      const { scale, room, top, width, height, posture } = layOut(viewport, THUMBS);
      const spare = posture === 'upright' ? room.height - top - height : room.width - width;
      const needed = posture === 'upright' ? THUMBS.deck.below : THUMBS.deck.beside;
      expect((spare * scale) / viewport.devicePixelRatio).toBeGreaterThan(needed - 0.01);
    }),
  );
});

test('a window smaller than the view shrinks it rather than cutting it off', () => {
  const whole = { ...KEYS, isWhole: true };
  expect(layOut({ width: 200, height: 432, devicePixelRatio: 1 }, whole).scale).toBe(0.5);
  expect(layOut({ width: 0, height: 0, devicePixelRatio: 1 }, whole).scale).toBeGreaterThan(0);
});
