import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangementOfKey, keyOfArrangement, NO_CHANGES } from '../../app/game/changes.ts';
import { Meter } from '../../app/solver/budget.ts';
import { Edges, makeEdge, targetOf } from '../../app/solver/graph/edges.ts';
import { Arrangements } from '../../app/solver/moves/arrangements.ts';
import { PagedArray, reusingPages } from '../../app/solver/tables/paged-array.ts';
import { ABSENT, PairIndex } from '../../app/solver/tables/pair-index.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
const PLACES = [0, 1023, 1024, 65_535, 65_536, 131_072, 300_000];

test('a paged array is 0 until it is set, in any order', () => {
  const holds = fc.property(fc.shuffledSubarray(PLACES), (places) => {
    const array = new PagedArray();
    for (const place of places) array.set(place, -place - 1);
    expect(PLACES.map((place) => array.get(place))).toEqual(
      PLACES.map((place) => (places.includes(place) ? -place - 1 : 0)),
    );
  });
  fc.assert(holds, { numRuns: 30 });
});

test('pages come back blank, and an array from before keeps its own', () => {
  const older = new PagedArray();
  reusingPages(() => {
    const array = new PagedArray();
    for (const place of PLACES) for (const each of [older, array]) each.set(place, 7);
  });
  const next = new PagedArray();
  next.set(400_000, 1);
  expect(range(400_000).some((place) => next.get(place) !== 0)).toBe(false);
  expect(PLACES.map((place) => older.get(place))).toEqual(PLACES.map(() => 7));
});

test('a pair index gives back small, large and negative numbers, and forgets them when cleared', () => {
  const index = new PairIndex();
  const pairs = range(70_000).map((each) => (each < 1000 ? [each, 5] : [each * 3, (each - 2000) * 9973]));
  for (const pair of pairs) index.add(...pair);
  const isKept = ([first, second], at) =>
    index.find(first, second) === at && index.first(at) === first && index.second(at) === second;
  expect(pairs.every(isKept)).toBe(true);
  index.clear();
  expect(index.find(3, 5)).toBe(ABSENT);
  expect(range(2000).every((at) => index.add(at, 1) === at && isKept([at, 1], at))).toBe(true);
});

test('lists of edges may be long, both ways round', () => {
  const edges = new Edges();
  const targetsOf = (graph, node) =>
    range(graph.endOf(node) - graph.firstOf(node)).map((at) => targetOf(graph.at(graph.firstOf(node) + at)));
  for (const node of range(100).reverse()) {
    for (const target of range(node)) edges.add(makeEdge(target, 1, 0), 0);
    edges.closeListOf(node);
  }
  const reversed = edges.reversed(100);
  for (const node of range(100)) {
    expect(targetsOf(edges, node)).toEqual(range(node));
    expect(targetsOf(reversed, node)).toEqual(range(100).slice(node + 1));
  }
});

test('an arrangement is the same whether it was kept whole or as its key', () => {
  const all = range(5000).map((each) => ({
    ...NO_CHANGES,
    ...{ levers: each % 8, held: each % 5, bridges: BigInt(each) << 70n },
    ...{ crates: [0, 1 + (each % 399)], robots: each % 2 ? [124] : [] },
  }));
  const arrangements = new Arrangements(new Meter());
  expect(all.map((changes) => arrangements.of(changes)).map((each) => arrangements.changesOf(each))).toEqual(all);
  expect(arrangementOfKey(keyOfArrangement(NO_CHANGES))).toEqual(NO_CHANGES);
});
