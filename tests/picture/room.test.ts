import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SYMBOLS } from '../../app/game/level.ts';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { roomOf, viewAround, WHOLE_BOARD } from '../../app/picture/room.ts';
import { onBoard, onScreen } from '../../renderer/assets/camera.ts';
import { fitRoom } from '../../renderer/board/fit-room.ts';
import { DECKS } from '../../renderer/play/decks.ts';
import { layOut, widened } from '../../renderer/shell/layout.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { levelIn } from '../support/boards.ts';

const KEYS = { size: VIEW_SIZE, isWhole: false, isForFingers: false };
const THUMBS = { ...KEYS, isForFingers: true, deck: DECKS.puzzle.room };
const { grid } = levelIn('rules-3/two-storeys.txt');

test('a room is the box round the open cells, and reaches the top of the board if barrels come from there', () => {
  expect(roomOf(grid)).toEqual({ x: 80, y: 160, width: 220, height: 160 });
  expect(roomOf(grid.with(8, grid[8].replace('0', SYMBOLS.dropper)))).toEqual({ x: 80, y: 0, width: 220, height: 320 });
  expect(roomOf(Array(20).fill('-'.repeat(20)))).toBeUndefined();
});

test('the first two adventures are shown as whole boards', () => {
  expect([...shippedLevels(), ...shippedLevels('lost-star')].filter(({ level }) => roomOf(level.grid))).toEqual([]);
  expect(fitRoom(undefined, { width: 1920, height: 1080, devicePixelRatio: 1 }, KEYS)).toEqual({
    view: WHOLE_BOARD,
    zoom: 1,
  });
});

test.each([
  [390, 844, 3, THUMBS, 34],
  [375, 667, 2, THUMBS, 33],
  [844, 390, 3, THUMBS, 40],
  [1920, 1080, 1, KEYS, 110],
])('at %i × %i a cell of an 11 × 8 room is large', (width, height, devicePixelRatio, wishes, leastPx) => {
  const { scale } = fitRoom(roomOf(grid), { width, height, devicePixelRatio }, wishes);
  expect((20 * scale) / devicePixelRatio).toBeGreaterThanOrEqual(leastPx);
});

test('in any window all of a room is seen, and a point maps to the screen and back', () => {
  const side = fc.integer({ min: 432, max: 4000 });
  const viewports = fc.record({ width: side, height: side, devicePixelRatio: fc.constantFrom(1, 1.25, 2, 3) });
  const span = (most) =>
    fc.integer({ min: 1, max: most }).chain((cells) => fc.tuple(fc.nat(20 - cells), fc.constant(cells)));
  const layouts = fc.constantFrom(KEYS, THUMBS, { ...THUMBS, deck: undefined });
  fc.assert(
    fc.property(viewports, span(18), span(17), layouts, fc.boolean(), (viewport, across, down, layout, isWhole) => {
      const [x, width, y, height] = [...across, ...down].map((cells) => cells * 20);
      const wishes = { ...layout, isWhole };
      const camera = fitRoom({ x, y, width, height }, viewport, wishes);
      const { view, zoom, scale } = camera;
      const [right, bottom] = [view.x + view.width, view.y + view.height];
      expect(Math.min(view.x, view.y, x - view.x, y - view.y, 400 - right, 400 - bottom)).toBeGreaterThanOrEqual(0);
      // The view starts on a whole pixel, which may cost a room in the far corner a part of one.
      expect(Math.min(right - x - width, bottom - y - height)).toBeGreaterThan(-1);

      const boardWidth = Math.round(view.width * zoom);
      const screen = widened(layOut(viewport, wishes), boardWidth, wishes.deck);
      expect(boardWidth <= screen.width && screen.left + screen.width <= Math.ceil(screen.room.width)).toBe(true);
      if (isWhole && screen.scale >= 1) expect(Number.isInteger(scale)).toBe(true);

      const shown = onScreen(camera, { x, y });
      const back = onBoard(camera, { x: shown.x / boardWidth, y: shown.y / 400 });
      expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(1);
    }),
    { numRuns: 500 },
  );
});

test('a view that is a hair too wide is still centred on its room', () => {
  const room = { x: 80, y: 160, width: 220, height: 160 };
  expect(viewAround(room, { width: 226.0000001, height: 180.0000001 })).toMatchObject({ x: 77, y: 150 });
});
