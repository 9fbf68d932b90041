import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { paintPixels } from '../../app/cli/paint-png.ts';
import { gridAround, SYMBOLS } from '../../app/game/level.ts';
import { backgroundCountOf, hasPaintedGround, WORLDS } from '../../app/game/worlds.ts';
import { LAYERS } from '../../app/picture/painted-ground.ts';
import { sceneryOf } from '../../app/picture/scenery.ts';

const PAINTED = WORLDS.filter(hasPaintedGround);
/** The 6 × 6 cells in the middle of the board, and one more all round. */
const VIEW = { x: 120, y: 120, width: 160, height: 160 };

const sixOf = (each) => fc.array(each, { minLength: 6, maxLength: 6 });
const caves = sixOf(sixOf(fc.constantFrom(SYMBOLS.ground, SYMBOLS.air)).map((row) => row.join(''))).map(gridAround);

test.each(PAINTED)('the pictures of the %s have the sizes that it is cut by', (world) => {
  const sizeOf = (name) => {
    const { width, height } = PNG.sync.read(readFileSync(`gfx/${world}/${name}.png`));
    return { columns: width / 20, rows: height / 20 };
  };
  expect(Object.fromEntries(Object.keys(LAYERS).map((layer) => [layer, sizeOf(layer)]))).toEqual(LAYERS);
  expect(sizeOf(`background-${backgroundCountOf(world)}`)).toEqual({ columns: 20, rows: 20 });
});

test.each(PAINTED)('whatever its shape, the ground of the %s has no holes and stays out of the air', (world) => {
  fc.assert(
    fc.property(caves, (grid) => {
      const { data } = paintPixels(sceneryOf(grid, world, null), 1, VIEW);
      const isAir = (x, y) => grid[Math.floor(y / 20)][Math.floor(x / 20)] === SYMBOLS.air;
      const wrong = [];
      for (let pixel = 0; pixel < VIEW.width * VIEW.height; pixel++) {
        const [x, y] = [VIEW.x + (pixel % VIEW.width), VIEW.y + Math.floor(pixel / VIEW.width)];
        const isPainted = data[pixel * 4 + 3] > 0;
        // An edge may be rounded or notched by two pixels.
        const isAtEdge = isAir(x - 2, y) || isAir(x + 2, y) || isAir(x, y - 2) || isAir(x, y + 2);
        if (isAir(x, y) ? isPainted : !isPainted && !isAtEdge) wrong.push([x, y]);
      }
      expect(wrong).toEqual([]);
    }),
    { numRuns: 12, seed: 1 },
  );
});

test('plants grow only in empty cells, on the ground or under it', () => {
  const grid = gridAround(['0K00', '0000', '0HC0']);
  const plants = sceneryOf(grid, 'garden', 1).filter(({ picture }) => picture === 'garden/plants');
  expect(plants.map(({ x, y }) => [x / 20 - 8, y / 20 - 8])).toEqual([
    [0, 0],
    [2, 0],
    [3, 0],
    [0, 2.5],
    [3, 2.5],
  ]);
});
