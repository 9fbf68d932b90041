import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { checkGrid } from '../../app/game/formats/check-grid.ts';
import { IDEA_IDS, IDEAS, independentOf, roomOfIdea } from '../../app/game/ideas/table.ts';
import { ideasAlreadySo, ideasOfBits } from '../../app/game/ideas/watch.ts';
import { Stage } from '../../app/game/stage.ts';
import { ideasIn } from '../../app/play/ideas-found.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { ideasNeeded, winWithout } from '../../app/solver/ideas.ts';
import { plainChanges } from '../../bench/plain-search.ts';
import { FLOOR, levelIn, moves, third } from '../support/boards.ts';
import { robotRooms } from './random-levels.ts';

const FIXED = IDEA_IDS.slice(0, 9);

test('each idea has a bit of its own', () => {
  expect(ideasOfBits(1)).toEqual([IDEA_IDS[0]]);
});

describe.each(IDEA_IDS)('%s', (id) => {
  const level = roomOfIdea(id);

  test('is needed by its room, which is tidy and fair', () => {
    expect(checkGrid(level.grid, () => ({ line: 1, column: 1 }))).toEqual([]);
    expect(checkLevel(level)).toMatchObject({ verdict: 'beatable', fair: true });
    expect(ideasNeeded(level)).toEqual({ value: expect.arrayContaining([id]), isProven: true });
    expect([winWithout(level, id), plainChanges(level, { without: id })]).toEqual([null, null]);
  });

  test('happens in a real win of it, and no sooner than what follows from it', () => {
    const found = ideasIn({ level, seed: 1, moves: humanRoute(level, 1) });
    const alreadySo = ideasOfBits(ideasAlreadySo(new Stage(level, 1)));
    expect(found.get(id)).toBeGreaterThan(0);
    for (const other of IDEAS[id].implies ?? []) {
      expect(alreadySo.includes(other) ? 0 : found.get(other)).toBeLessThanOrEqual(found.get(id));
    }
  });
});

test.each([
  ['stepping-stone', ['stand-on-robot']],
  ['hold-the-gate', ['stand-on-crate', 'crate-on-plate']],
  ['two-storeys', ['robot-on-plate']],
  ['thrown-again', ['stand-on-robot', 'robot-throws-lever']],
  ['crate-stair', ['stand-on-crate', 'stand-on-robot', 'crate-on-robot', 'robot-climbs-crate']],
])('%s needs its known ideas, of the first nine', (name, ideas) => {
  expect(ideasNeeded(levelIn(`rules-3/${name}.txt`)).value.filter((id) => FIXED.includes(id))).toEqual(ideas);
});

test('a level with no win has no list, and an idea that is so from the start is not listed', () => {
  expect(ideasNeeded(levelIn('rules-3/left-behind.txt'))).toEqual({ value: null, isProven: true });
  expect(ideasNeeded(third('X', 'C.KD', FLOOR)).value).toEqual([]);
});

test('an idea that follows from another is not counted beside it', () => {
  expect(independentOf(['crate-on-plate', 'smash', 'second-job'])).toEqual(['smash', 'second-job']);
});

test('the ideas of a run are those of the life that it ends in', () => {
  const level = third('XA.KD', '--.--', FLOOR);
  expect([...ideasIn({ level, seed: 1, moves: moves('R20') }).keys()]).toEqual(['shove-off-edge', 'stand-on-robot']);
  expect(ideasIn({ level, seed: 1, moves: moves('R20 G1 N5') }).size).toBe(0);
});

test('in crowded rooms, an idea is listed just when the plain search finds no win without it', () => {
  const counts = { needed: 0, avoidable: 0 };
  const agrees = fc.property(robotRooms('CC1244Rr-', 6), (level) => {
    const { value: needed, isProven } = ideasNeeded(level);
    expect([isProven, needed === null]).toEqual([true, plainChanges(level) === null]);
    if (!needed) return;
    const used = [...ideasIn({ level, seed: 1, moves: humanRoute(level, 1) }).keys()];
    expect(used).toEqual(expect.arrayContaining(needed));
    for (const id of used) {
      const win = winWithout(level, id);
      expect([plainChanges(level, { without: id }) === null, win === null], id).toEqual(
        Array(2).fill(needed.includes(id)),
      );
      counts[win ? 'avoidable' : 'needed']++;
      if (!win) continue;
      expect(playMoves(GameController.forLevel(level), win.moves).outcome).toBe('won');
      expect(ideasIn({ level, seed: 1, moves: win.moves }).has(id)).toBe(false);
    }
  });
  fc.assert(agrees, { numRuns: 250 * Number(process.env.SOLVER_RUNS ?? 1) });
  expect(Math.min(counts.needed, counts.avoidable)).toBeGreaterThan(4);
});
