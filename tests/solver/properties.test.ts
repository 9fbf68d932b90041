import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EnemyMoveHandler } from '../../app/game/control/enemy-move-handler.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { EFFECTS } from '../../app/game/effects.ts';
import { Hero } from '../../app/game/elements/hero.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Stage } from '../../app/game/stage.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { changesFor } from '../../app/solver/figures.ts';
import { PLACE_COUNT, pointOf } from '../../app/solver/moves/places.ts';
import { Puzzles } from '../../app/solver/puzzle.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { BestCase } from '../../app/solver/timing/best-case.ts';
import { findRoute } from '../../app/solver/timing/find-route.ts';
import { EXPOSED, Safety } from '../../app/solver/timing/safety.ts';
import { Sweep } from '../../app/solver/timing/sweep.ts';
import { plainChanges, plainSearch } from '../../bench/plain-search.ts';
import { board, FLOOR } from '../support/boards.ts';
import { keepsSlack } from './keeps-slack.ts';
import { crowdedRooms, seeds, smallLevels } from './random-levels.ts';

const exactRoute = (puzzle) => new Sweep(puzzle, new Safety(puzzle.timetable), { timing: 1 }).run(puzzle.newBudget());
const within = (ticks, horizonTicks) => (ticks !== null && ticks <= horizonTicks ? ticks : null);
const RUNS = Number(process.env.SOLVER_RUNS ?? 1);

it('finds the same fastest win as the plain search', () => {
  const horizonTicks = 260;
  const verdicts = new Set();
  const agrees = fc.property(smallLevels('MMWbdV'), seeds, (level, seed) => {
    const { ticks, reason } = solveLevel(level, seed);
    verdicts.add(reason);
    expect(within(ticks, horizonTicks)).toBe(plainSearch(level, seed, { horizonTicks }));
  });
  fc.assert(agrees, { numRuns: 40 });
  expect(verdicts.size).toBe(4);
});

it('finds it with pickups too, where the moment of taking one matters', () => {
  const cells = fc.array(fc.constantFrom(...'....?MW'), { minLength: 4, maxLength: 6 });
  const effects = fc.array(fc.constantFrom(...EFFECTS), { minLength: 3, maxLength: 3 });
  const corridors = fc.tuple(fc.constantFrom('X?', 'XM.?', '?X', 'X.?M'), cells, effects);
  let waits = 0;
  const agrees = fc.property(corridors, ([start, middle, pickups]) => {
    const level = { ...board(`${start}${middle.join('')}KD-`, FLOOR), rules: 2, pickups };
    const { ticks, isFastest, moves } = solveLevel(level);
    fc.pre(ticks !== null && ticks <= 100);
    expect([ticks, isFastest]).toEqual([plainSearch(level, 1, { horizonTicks: ticks }), true]);
    if (moves.length > 1) waits++;
  });
  fc.assert(agrees, { numRuns: 10 * RUNS });
  expect(waits).toBeGreaterThan(2);
}, 60_000);

it('agrees with the plain search on changes and fairness, with and without the gems', () => {
  const seen = new Set();
  const agrees = fc.property(crowdedRooms('CCC1122~~RrWH'), fc.constantFrom('win', 'gems'), (level, goal) => {
    const needsGems = goal === 'gems';
    const least = plainChanges(level, { needsGems });
    const isFair = least === null ? null : plainChanges(level, { needsGems, isFair: true }) === least;
    const { changes, fair } = changesFor(new Puzzles(level), goal);
    expect([changes, fair()]).toEqual([least, isFair].map((value) => ({ value, isProven: true })));
    seen.add(least).add(isFair);
  });
  fc.assert(agrees, { numRuns: 150 * RUNS });
  expect([...seen]).toEqual(expect.arrayContaining([null, 0, 1, 2, 3, true, false]));
}, 60_000);

it('agrees with it on the verdict, both pars and slack, in crowded rooms', () => {
  const horizonTicks = 170;
  const seen = new Set();
  const agrees = fc.property(crowdedRooms('C1~rMZZZFFfb', 5), (level) => {
    const { reason, parTicks, gemParTicks, slackTicks, unproven } = checkLevel(level);
    seen.add(reason);
    expect(unproven).toEqual([]);
    const isShutOut = plainChanges(level) === null;
    expect(reason?.endsWith('unreachable') ?? false).toBe(isShutOut);
    if (isShutOut) return;
    expect(within(parTicks, horizonTicks)).toBe(plainSearch(level, 1, { horizonTicks }));
    if (level.grid.join('').includes('$')) {
      expect(within(gemParTicks, horizonTicks)).toBe(plainSearch(level, 1, { horizonTicks, needsGems: true }));
    }
    if (slackTicks === null || slackTicks === 30) return;
    seen.add('tight');
    const puzzle = new Puzzles(level).of(1);
    const game = GameController.forLevel(level);
    const isClear = keepsSlack(level, 1, slackTicks);
    const { route } = findRoute(puzzle, new Safety(puzzle.timetable, slackTicks), puzzle.newBudget());
    for (const command of commandsOf(playRoute(puzzle, route))) {
      game.step(command);
      expect(isClear(game)).toBe(true);
    }
    expect(plainSearch(level, 1, { horizonTicks, allows: keepsSlack(level, 1, slackTicks + 1) })).toBeNull();
  });
  fc.assert(agrees, { numRuns: 80 * RUNS });
  expect([...seen]).toEqual(
    expect.arrayContaining([null, 'key-unreachable', 'door-unreachable', 'blocked-by-enemies', 'tight']),
  );
}, 60_000);

it('never proves lost a level with pickups that can be won', () => {
  const isSound = fc.property(
    fc.oneof(smallLevels('??MMWbd', 10), crowdedRooms('???C1rWMZF')),
    seeds,
    (level, seed) => {
      const puzzle = { ...new Puzzles(level).of(seed), deadlineTick: 450 };
      const route = exactRoute(puzzle);
      if (!route) return;
      playRoute(puzzle, route);
      expect(new BestCase(puzzle, new Safety(puzzle.timetable), puzzle.newBudget()).isProvenLost()).toBe(false);
    },
  );
  fc.assert(isSound, { numRuns: 80 });
});

it('has a timetable that matches the enemies at every place', () => {
  const matches = fc.property(
    crowdedRooms('MWbdVVZFf'),
    seeds,
    fc.integer({ min: 1, max: 7200 }),
    (level, seed, tick) => {
      const { timetable } = new Puzzles(level).of(seed);
      const stage = new Stage(level, seed);
      new EnemyMoveHandler(stage, () => {}).placeAt(tick);
      const spots = Array.from({ length: PLACE_COUNT / 7 }, (_, index) => index * 7);
      const hero = new Hero({ column: 0, row: 0 });
      const isTouched = (spot) =>
        stage.enemies.some((enemy) => enemy.deadly && Object.assign(hero, pointOf(spot)).touches(enemy));
      const safety = new Safety(timetable);
      expect(spots.filter((spot) => safety.safeFrom(spot, tick, EXPOSED) > tick)).toEqual(spots.filter(isTouched));
    },
  );
  fc.assert(matches, { numRuns: 100 });
});
