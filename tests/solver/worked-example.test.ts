// docs/solver.md follows this level. Its picture and its numbers come from here, so they cannot go stale.
import { expect, test } from 'vitest';
import { makeMoves } from '../../app/game/formats/moves.ts';
import { adviceFor } from '../../app/play/advice.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { costOf, targetOf } from '../../app/solver/graph/edges.ts';
import { positionAt, xOf } from '../../app/solver/moves/positions.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { Solver } from '../../app/solver/solver.ts';
import { FLOOR, play, second } from '../support/boards.ts';

const LEVEL = second('1XfRKD-', FLOOR);
const { heuristic, firstRemaining, timetable } = new Solver(LEVEL).problem();
const { graph } = heuristic;

test('the numbers', () => {
  expect(checkLevel(LEVEL)).toMatchObject({
    verdict: 'beatable',
    parTicks: 92,
    slackTicks: 24,
    changes: 1,
    fair: true,
  });
  expect([graph.nodeCount, heuristic.costAt(firstRemaining, 0)]).toEqual([14, 49]);
  expect([...timetable.unsafeAt(positionAt(40, 360)).slice(0, 4)]).toEqual([0, 59, 120, 179]);
  expect(makeMoves(solveLevel(LEVEL).moves)).toBe('L45 R47');
  const { next } = adviceFor({ level: LEVEL, seed: 1, moves: [] }, play(LEVEL, 'N1').snapshot(), 'win');
  expect(next).toMatchObject({ words: 'step.lever', way: 'left' });
});

test('the picture of its state graph', async () => {
  const nodes = Array.from({ length: graph.nodeCount }, (_, node) => node);
  const pointOf = (node) => {
    const { arrangement, position } = graph.configurationOf(node);
    return { x: 170 + xOf(position) * 8, y: 110 + arrangement * 150 };
  };
  const text = (x, y, words, style = '') => `<text x="${x}" y="${y}" ${style}>${words}</text>`;
  const arrow = (from, edge) => {
    const [a, b] = [pointOf(from), pointOf(targetOf(edge))];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    const bend = a.y === b.y ? Math.min(length / 4, 34) + 8 : 0;
    const at = (share, aside) =>
      [a.x + dx * length * share + dy * aside, a.y + dy * length * share - dx * aside].map(Math.round);
    const isChange = costOf(edge, 'changes') > 0;
    const ends = [at(12 / length, bend ? 9 : 0), at(1 - 14 / length, bend ? 9 : 0)];
    const style = isChange ? 'stroke="#c22" stroke-dasharray="6 3"' : 'stroke="#555"';
    const [x, y] = at(bend ? 0.5 : 0.3, bend / 2 + 14);
    return [
      `<path d="M${ends[0]} Q${at(0.5, bend)} ${ends[1]}" fill="none" ${style} marker-end="url(#tip)"/>`,
      text(x, y + 4, costOf(edge, 'ticks'), `fill="${isChange ? '#c22' : '#555'}"`),
    ];
  };
  // He cannot get past the key without taking it.
  const remainingAt = (node) =>
    xOf(graph.configurationOf(node).position) > 80 ? heuristic.goal.setOf(0n) : firstRemaining;
  const { edges } = graph;
  const edgesOf = (node) =>
    Array.from({ length: edges.endOf(node) - edges.firstOf(node) }, (_, at) => edges.at(edges.firstOf(node) + at));
  const parts = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1020 330" font-family="sans-serif" font-size="13" text-anchor="middle">',
    '<title>The state graph of the worked example</title>',
    '<marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="8" markerHeight="8" orient="auto"><path d="M0,0 8,4 0,8"/></marker>',
    '<rect width="1020" height="330" fill="#fff"/>',
    ...['lever', 'start', 'flame', 'block', 'key', 'door'].map((name, column) =>
      text(170 + 160 * column, 30, name, 'font-weight="bold"'),
    ),
    ...['block shut', 'block open'].map((name, row) => text(70, 114 + 150 * row, name, 'font-weight="bold"')),
    ...nodes.flatMap((node) => edgesOf(node).flatMap((edge) => arrow(node, edge))),
    ...nodes.flatMap((node) => {
      const { x, y } = pointOf(node);
      return [
        `<circle cx="${x}" cy="${y}" r="13" fill="${node ? '#def' : '#fd6'}" stroke="#345"/>`,
        text(x, y + 4, heuristic.costAt(remainingAt(node), node)),
      ];
    }),
    '</svg>\n',
  ];
  await expect(parts.join('\n')).toMatchFileSnapshot('../../docs/images/state-graph.svg');
});
