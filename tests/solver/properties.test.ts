import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EnemyMoveHandler } from '../../app/game/control/enemy-move-handler.ts';
import { Stage } from '../../app/game/stage.ts';
import { BestCase } from '../../app/solver/best-case.ts';
import { Budget } from '../../app/solver/limits.ts';
import { playRoute } from '../../app/solver/play-route.ts';
import { puzzlesOf } from '../../app/solver/puzzle.ts';
import { EXPOSED, Safety } from '../../app/solver/safety.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { Sweep } from '../../app/solver/sweep.ts';
import { plainSearch } from '../../bench/plain-search.ts';
import { seeds, smallLevels } from './random-levels.ts';

const exactRoute = (puzzle) => new Sweep(puzzle, new Safety(puzzle.timetable), 1, new Budget()).run();

it('finds the same fastest win as the plain search', () => {
  const horizonTicks = 260;
  const verdicts = new Set();
  const agrees = fc.property(smallLevels('MMWbdV'), seeds, (level, seed) => {
    const { ticks, reason } = solveLevel(level, seed);
    verdicts.add(reason);
    expect(ticks !== null && ticks <= horizonTicks ? ticks : null).toBe(plainSearch(level, seed, { horizonTicks }));
  });
  fc.assert(agrees, { numRuns: 40 });
  expect(verdicts.size).toBe(4);
});

it('finds it with pickups too, when it tries every timing', () => {
  const horizonTicks = 50;
  const agrees = fc.property(smallLevels('???MW', 4), seeds, (level, seed) => {
    const ticks = plainSearch(level, seed, { horizonTicks });
    expect(exactRoute({ ...puzzlesOf(level)(seed), deadlineTick: horizonTicks })?.length ?? null).toBe(ticks);
    if (ticks !== null) expect(solveLevel(level, seed).verdict).toBe('beatable');
  });
  fc.assert(agrees, { numRuns: 15 });
});

it('never proves lost a level with pickups that can be won', () => {
  const isSound = fc.property(smallLevels('??MMWbd', 10), seeds, (level, seed) => {
    const puzzle = { ...puzzlesOf(level)(seed), deadlineTick: 450 };
    const route = exactRoute(puzzle);
    if (!route) return;
    playRoute(puzzle, route);
    expect(new BestCase(puzzle, new Safety(puzzle.timetable), new Budget()).isProvenLost()).toBe(false);
  });
  fc.assert(isSound, { numRuns: 80 });
});

it('has a timetable that matches the enemies at every spot', () => {
  const matches = fc.property(smallLevels('MWbdVV'), seeds, fc.integer({ min: 1, max: 7200 }), (level, seed, tick) => {
    const { timetable, layout } = puzzlesOf(level)(seed);
    const stage = new Stage(level, seed);
    new EnemyMoveHandler(stage, () => {}).placeAt(tick);
    const spots = [...layout.moves.xs.keys()];
    const isTouched = (spot) => stage.enemies.some((enemy) => enemy.deadly && layout.moves.heroAt(spot).touches(enemy));
    const safety = new Safety(timetable);
    expect(spots.filter((spot) => safety.safeFrom(spot, tick, EXPOSED) > tick)).toEqual(spots.filter(isTouched));
  });
  fc.assert(matches, { numRuns: 100 });
});
