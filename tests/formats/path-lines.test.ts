import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePackText } from '../../app/game/formats/pack-text.ts';
import { makePathLine, parsePathLine } from '../../app/game/formats/path-lines.ts';
import { buildGraph } from '../../app/game/level-graph.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Each level as `number<those that lead to it`, with `b` for a branch and `s` for a secret, and then the warnings. */
function read(text, playable = upTo(6), broken = []) {
  const { paths, problems } = parsePackText(text);
  const built = buildGraph(paths, playable, broken);
  const nodes = built.graph?.nodes.toSorted((a, b) => a.number - b.number) ?? [];
  return [
    nodes.map(({ number, role, after }) => `${number}${role === 'main' ? '' : role[0]}<${after}`).join(' '),
    ...[...problems, ...built.problems].map(({ line, message }) => `${line}: ${message}`),
  ];
}

test('branches and secrets leave a main path of the other levels', () => {
  expect(read('branch: 2, 3 from 1\nsecret: 5 from 3')).toEqual(['1< 2b<1 3b<2 4<1 5s<3 6<4']);
});

test('paths fork and join, in one line or in several', () => {
  const diamond = ['1< 2<1 3<2 4<2 5<3,4 6<5'];
  expect(read('path: 1, 2, 3 or 4, 5, 6')).toEqual(diamond);
  expect(read('path: 2, 4, 5\npath: 1-3, 5, 6')).toEqual(diamond);
});

test.each([
  'Branch = 2-4 from 1',
  'branch: 2 3 4 from 1.',
  'BRANCH:\tlevels 2 – 4, after level 1',
  'branch: 2 -> 3 → 4 from 1  # the hard ones',
  'branch: level2.txt, level3.txt and level4.txt from level1.txt',
  'branch: ２，３、４ from １',
  'branch: "2, 3, 4 from 1";;;',
  'branch: 02..04 from 1 (hard)',
])('%s', (line) => {
  expect(read(line)).toEqual(['1< 2b<1 3b<2 4b<3 5<1 6<5']);
});

test.each([
  ['branch: 3', /^1: Name the one level that this leaves from/],
  ['branch: 3 from 1, 2', /^1: Name the one level/],
  ['secret: from 2', /^1: This line names no level/],
  ['\npath: 1 to 6', /^2: "to" is not a level's number/],
  ['path: 6-1', /^1: "6-1" is not/],
  ['branch 3 from 1', /^1: .*put a colon/],
  ['branches: 3 from 1', /^1: .*Did you mean "branch:"/],
])('%j is left out, with a warning', (text, warning) => {
  expect(read(text)).toEqual(['', expect.stringMatching(warning)]);
});

test("an author's notes are not taken for paths", () => {
  expect(read('date: 2026\npatch: 1.2\nSecret levels are fun\npath:')).toEqual(['']);
});

test.each([
  ['path: 1-3, 9, 4-6', '1< 2<1 3<2 4<3 5<4 6<5', /^1: There is no level 9/],
  ['branch: 2 from 9', '1< 2b<6 3<1 4<3 5<4 6<5', /^1: There is no level 9/],
  ['path: 1-6\npath: 5, 2', '1< 2<1 3<2 4<3 5<4 6<5', /^2: Level 5 leads back to level 2/],
  ['path: 1-6, 3', '1< 2<1 3<2 4<3 5<4 6<5', /^1: Level 3 is on this line twice/],
  ['path: 1-3\npath: 4-6', '1< 2<1 3<2 4<3 5<4 6<5', /^2: Nothing leads from the start to level 4/],
  ['\npath: 1-3, 5, 6', '1< 2<1 3<2 4<3 5<3 6<5', /^2: Nothing leads from the start to level 4/],
  ['path: 1-6\nsecret: 4 from 1', '1< 2<1 3<2 4<3 5<4 6<5', /^2: Level 4 is on a "path:" line too/],
])('%j is mended, with a warning', (text, graph, warning) => {
  expect(read(text)).toEqual([graph, expect.stringMatching(warning)]);
});

test('a path passes over a broken level, which has a message of its own', () => {
  expect(read('path: 1-3\nbranch: 4 from 2', [1, 3, 4], [2])).toEqual(['1< 3<1 4b<1']);
});

test('a huge range and the largest pack are read without a stack or a list of that size', () => {
  const { graph } = buildGraph(parsePackText('path: 1-999999999').paths, upTo(10_000));
  expect(graph.nodes.at(-1)).toEqual({ number: 10_000, role: 'main', after: [9999] });
});

const steps = fc.array(fc.uniqueArray(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 2 }), {
  minLength: 2,
  maxLength: 6,
});
const line = fc.tuple(fc.constantFrom('path', 'branch', 'secret'), steps);

test('whatever the lines say, every level can be reached from a main one, and there is no loop', () => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), (lines) => {
      const paths = lines.map(([kind, each]) => ({ ...parsePathLine(kind, makePathLine(kind, each)), line: 1 }));
      const { nodes } = buildGraph(paths, upTo(8)).graph;
      const order = nodes.map(({ number }) => number);
      expect(order.toSorted()).toEqual(upTo(8));
      for (const [index, { role, after }] of nodes.entries()) {
        expect(order.slice(0, index)).toEqual(expect.arrayContaining(after));
        if (after.length === 0) expect(role).toBe('main');
      }
    }),
    { numRuns: 400 },
  );
});
