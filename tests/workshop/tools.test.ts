import fc from 'fast-check';
import { expect, test } from 'vitest';
import { symbolSpelledAs } from '../../app/game/formats/source-lines.ts';
import { applyStroke, mirror, TOOL_KEYS, TOOLS, WHOLE_BOARD } from '../../app/workshop/tools.ts';
import { board } from '../support/boards.ts';

const gridOf = (...rows) => board(...rows).grid;
const cell = ([column, row]) => ({ column, row });
const stroke = (drawing, tool, symbol, ...path) => applyStroke(drawing, { tool, symbol, path: path.map(cell) });
const draw = (grid, ...rest) => stroke({ grid, selection: null }, ...rest).grid;

test('the pencil joins the cells that a quick mouse skipped, and the eraser does too', () => {
  const drawn = draw(gridOf(), 'pencil', '-', [0, 19], [3, 19], [3, 18]);
  expect(drawn).toEqual(gridOf('...-', '----'));
  expect(draw(drawn, 'eraser', '-', [0, 19], [2, 19])).toEqual(gridOf('...-', '...-'));
});

test('a line and a rectangle go by their two ends alone', () => {
  expect(draw(gridOf(), 'line', 'H', [0, 19], [9, 9], [2, 17])).toEqual(gridOf('..H', '.H', 'H'));
  expect(draw(gridOf(), 'rectangle', '-', [2, 19], [9, 9], [1, 18])).toEqual(gridOf('.--', '.--'));
});

test('fill stops at other symbols, and does not leak through a corner', () => {
  expect(draw(gridOf('--', '..-', '..-'), 'fill', 'W', [0, 19])).toEqual(gridOf('--', 'WW-', 'WW-'));
});

test.each(['X', 'A'])('drawing %s moves the one that is there', (symbol) => {
  expect(draw(gridOf(symbol), 'rectangle', symbol, [2, 18], [4, 19])).toEqual(gridOf(`....${symbol}`));
});

test("no tool's key draws a symbol, or is another tool's", () => {
  const keys = Object.values(TOOL_KEYS).flatMap((key) => [key, key.toLowerCase()]);
  expect(keys.filter((key) => symbolSpelledAs(key))).toEqual([]);
  expect(new Set(keys).size).toBe(2 * TOOLS.length);
});

test('a selection moves over what is there, keeps it under its air, and stops at the edge', () => {
  const selected = stroke({ grid: gridOf('WW.K.H'), selection: null }, 'select', '-', [3, 19], [5, 19]);
  expect(stroke(selected, 'select', '-', [5, 19], [0, 19])).toEqual({
    grid: gridOf('KWH'),
    selection: { left: 0, top: 19, right: 2, bottom: 19 },
  });
});

test('a mirror turns the shooters round', () => {
  expect(mirror(gridOf('b-.K'), { left: 0, top: 19, right: 2, bottom: 19 })).toEqual(gridOf('.-dK'));
});

test('any strokes leave twenty rows of twenty, which mirror back to themselves', () => {
  const place = fc.tuple(fc.nat(19), fc.nat(19));
  const strokes = fc.array(fc.tuple(fc.constantFrom(...TOOLS), fc.constantFrom(...'-HXbd0'), place, place));
  fc.assert(
    fc.property(strokes, (all) => {
      const { grid } = all.reduce((drawing, each) => stroke(drawing, ...each), { grid: gridOf(), selection: null });
      expect(grid.map(({ length }) => length)).toEqual(Array(20).fill(20));
      expect(mirror(mirror(grid, WHOLE_BOARD), WHOLE_BOARD)).toEqual(grid);
    }),
  );
});
