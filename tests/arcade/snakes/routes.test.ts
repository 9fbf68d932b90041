import { expect, test } from 'vitest';
import { CLASSIC_BOARD } from '../../../app/arcade/snakes/classic.ts';
import { DEFAULT_CONFIG } from '../../../app/arcade/snakes/config.ts';
import { drawLayout } from '../../../app/arcade/snakes/draw-layout.ts';
import { distanceBetween } from '../../../app/arcade/snakes/figures.ts';
import { pointsOn } from '../../../app/arcade/snakes/routes.ts';
import { Geometry } from '../../../renderer/arcade/snakes/geometry.ts';

const BOARDS = Array.from({ length: 100 }, (_, seed) => new Geometry(drawLayout(DEFAULT_CONFIG, seed)));

/** The share of one curve that lies on another. */
function buried(curve, under) {
  const [points, others] = [pointsOn(curve), pointsOn(under)];
  return points.filter((point) => others.some((other) => distanceBetween(point, other) < 9)).length / points.length;
}

function pairsOf({ routes }, kinds = ['ladder']) {
  const wanted = routes.filter(({ passage }) => kinds.includes(passage.kind));
  return wanted.flatMap((one) => wanted.filter((other) => other !== one).map((other) => [one, other]));
}

test('on the default board no ladder lies along another, as many would if drawn straight', () => {
  const piled = (curveOf) =>
    BOARDS.flatMap((board) =>
      pairsOf(board).filter((pair) => buried(...pair.map((each) => curveOf(board, each))) > 0.5),
    );
  const straight = (board, { passage }) => ({
    start: board.middleOf(passage.number),
    end: board.middleOf(passage.to),
    bowPx: 0,
  });
  expect(piled(straight).length).toBeGreaterThan(20);
  expect(piled((_, { drawn }) => drawn).length).toBe(0);
});

test('ladders that cross differ in colour', () => {
  const crossing = BOARDS.flatMap((board) => pairsOf(board)).filter(([a, b]) => buried(a.drawn, b.drawn) > 0);
  expect(crossing.length).toBeGreaterThan(100);
  expect(crossing.filter(([a, b]) => a.colour === b.colour).length).toBe(0);
});

test('each starts and ends well inside its own squares, and stays on the board', () => {
  for (const board of BOARDS) {
    for (const { passage, curve } of board.routes) {
      expect(distanceBetween(curve.start, board.middleOf(passage.number))).toBeLessThan(10);
      expect(distanceBetween(curve.end, board.middleOf(passage.to))).toBeLessThan(10);
      const margins = pointsOn(curve).flatMap(({ x, y }) => [x, y, board.width - x, board.height - y]);
      expect(Math.min(...margins)).toBeGreaterThan(10);
    }
  }
});

test('on the classic board nothing crosses', () => {
  const pairs = pairsOf(new Geometry(CLASSIC_BOARD), ['ladder', 'snake']);
  expect([pairs.length, pairs.filter(([a, b]) => buried(a.drawn, b.drawn) > 0)]).toEqual([16 * 15, []]);
});
