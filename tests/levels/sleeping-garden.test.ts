import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cellsWithAny, SYMBOLS } from '../../app/game/level.ts';
import { inspectRoom } from '../../app/generator/standards.ts';
import { CarelessPlayer } from '../../app/solver/cells/careless-player.ts';
import { CellGraph } from '../../app/solver/cells/cell-graph.ts';
import { changesFor } from '../../app/solver/figures.ts';
import { ideasNeeded } from '../../app/solver/ideas.ts';
import { thingsIn } from '../../app/solver/idle-things.ts';
import { Solver } from '../../app/solver/solver.ts';
import { readLevels } from '../../app/storage/level-files.ts';
import designs from './sleeping-garden-designs.json';

const FOLDER = fileURLToPath(new URL('../../levels/sleeping-garden', import.meta.url));
const CARELESS_TRIES = 10_000;

const rooms = [];
for await (const { level, problems } of readLevels(FOLDER)) rooms.push({ name: level.name, level, problems });

const inspections = new Map();
function inspected(level) {
  if (!inspections.has(level)) inspections.set(level, inspectRoom(level, { leastIdeas: 1, obviousPlanLoses: false }));
  return inspections.get(level);
}

/** How many tries he needs for each win. */
function carelessOdds(level) {
  const graph = new CellGraph(level, 10_000);
  expect(graph.isComplete).toBe(true);
  return CARELESS_TRIES / new CarelessPlayer(graph).winsIn(CARELESS_TRIES);
}

function isSmall({ grid }) {
  const symbols = Object.values(SYMBOLS).filter((symbol) => symbol !== SYMBOLS.ground);
  const cells = cellsWithAny(grid, symbols);
  const span = (line) =>
    Math.max(...cells.map((cell) => cell[line])) - Math.min(...cells.map((cell) => cell[line])) + 1;
  return span('column') <= 13 && span('row') <= 10 && thingsIn(grid).length <= 8;
}

describe.each(rooms)('$name', ({ name, level, problems }) => {
  test('is a clean file, whose idea and false assumption are written down elsewhere', () => {
    expect(problems).toEqual([]);
    expect(level).toMatchObject({ rules: 3, notes: '' });
    expect(designs[name]).toEqual({ idea: expect.stringMatching(/\.$/), assumption: expect.stringMatching(/\.$/) });
  });

  test('meets every standard, and needs the ideas that it was made for', () => {
    const { faults, ideas } = inspected(level);
    expect(faults).toEqual([]);
    expect(level.needs.length).toBeGreaterThan(0);
    expect(ideas).toEqual(expect.arrayContaining(level.needs));
  });
});

const roomsWithGems = rooms.filter(({ level }) => level.grid.join('').includes(SYMBOLS.gem));

test.each(roomsWithGems)('$name has a fair gem, which needs a further idea', ({ level }) => {
  const { value, isProven } = ideasNeeded(level, 'gems');
  expect(isProven).toBe(true);
  expect(value.filter((idea) => !inspected(level).ideas.includes(idea))).not.toEqual([]);
  expect(changesFor(new Solver(level), 'gems').fair().value).toBe(true);
});

describe('the pack', () => {
  test('is forty rooms, and most are small', () => {
    expect(rooms.map(({ name }) => name)).toEqual(Object.keys(designs));
    expect(rooms).toHaveLength(40);
    expect(rooms.filter(({ level }) => isSmall(level)).length).toBeGreaterThanOrEqual(36);
  });

  test('gives each room a hint of its own', () => {
    expect(new Set(rooms.map(({ level }) => level.hint).filter(Boolean)).size).toBe(rooms.length);
  });

  test('needs at least 36 different sets of ideas', () => {
    expect(new Set(rooms.map(({ level }) => inspected(level).ideas.join())).size).toBeGreaterThanOrEqual(36);
  });

  test('keeps meeting corner to corner for its finale', () => {
    const rests = rooms.filter(({ level }) => inspected(level).ideas.includes('through-the-corner'));
    expect(rests).toEqual([rooms.at(-1)]);
  });

  test('lets a careless player win at most a fifth of the rooms in five tries, and the median room once in 100', () => {
    const odds = rooms.map(({ level }) => carelessOdds(level)).sort((one, other) => one - other);
    const isLikelyInFiveTries = (tries) => 1 - (1 - 1 / tries) ** 5 >= 1 / 2;
    expect(odds.filter(isLikelyInFiveTries).length).toBeLessThanOrEqual(rooms.length / 5);
    expect(odds[rooms.length / 2 - 1]).toBeGreaterThanOrEqual(100);
  });
});
