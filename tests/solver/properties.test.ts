import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EnemyMoveHandler } from '../../app/game/control/enemy-move-handler.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { EFFECTS } from '../../app/game/effects.ts';
import { Hero } from '../../app/game/elements/hero.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Stage } from '../../app/game/stage.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { EXPOSED, SafeIntervals } from '../../app/solver/enemies/safe-intervals.ts';
import { changesFor } from '../../app/solver/figures.ts';
import { POSITION_COUNT, pointOf } from '../../app/solver/moves/positions.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { findRoute } from '../../app/solver/search/find-route.ts';
import { Relaxation } from '../../app/solver/search/relaxation.ts';
import { SafeIntervalSearch } from '../../app/solver/search/safe-interval-search.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { Solver } from '../../app/solver/solver.ts';
import { plainChanges, plainSearch } from '../../bench/plain-search.ts';
import { board, FLOOR } from '../support/boards.ts';
import { keepsSlack } from './keeps-slack.ts';
import { crowdedRooms, robotRooms, seeds, smallLevels } from './random-levels.ts';

function exactRoute(problem) {
  problem.workspace.prepare(problem);
  const search = new SafeIntervalSearch(problem, new SafeIntervals(problem.timetable), { pickupSpacingTicks: 1 });
  return search.run(problem.newBudget()).route;
}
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

it.each([
  [2, crowdedRooms('CCC1122~~RrWH')],
  [3, robotRooms('CC124455~RrWH-')],
])(
  'agrees with the plain search on changes and fairness, with and without the gems, under rules %i',
  (_, rooms) => {
    const seen = new Set();
    const agrees = fc.property(rooms, fc.constantFrom('win', 'gems'), (level, goal) => {
      const needsGems = goal === 'gems';
      const least = plainChanges(level, { needsGems });
      const isFair = least === null ? null : plainChanges(level, { needsGems, isFair: true }) === least;
      const { changes, fair } = changesFor(new Solver(level), goal);
      expect([changes, fair()]).toEqual([least, isFair].map((value) => ({ value, isProven: true })));
      seen.add(least).add(isFair);
    });
    fc.assert(agrees, { numRuns: 150 * RUNS });
    expect([...seen]).toEqual(expect.arrayContaining([null, 0, 1, 2, 3, true, false]));
  },
  60_000,
);

it.each([
  [2, crowdedRooms('C1~rMZZZFFfb', 5)],
  [3, robotRooms('C14~rMZZFFfb', 5)],
])(
  'agrees with it on the verdict, both pars and slack, in crowded rooms under rules %i',
  (_, rooms) => {
    const horizonTicks = 170;
    const seen = new Set();
    const agrees = fc.property(rooms, (level) => {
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
      const problem = new Solver(level).problem();
      const game = GameController.forLevel(level);
      const isClear = keepsSlack(level, 1, slackTicks);
      const { route } = findRoute(problem, { safe: new SafeIntervals(problem.timetable, slackTicks) });
      for (const command of commandsOf(playRoute(problem, route))) {
        game.step(command);
        expect(isClear(game)).toBe(true);
      }
      expect(plainSearch(level, 1, { horizonTicks, allows: keepsSlack(level, 1, slackTicks + 1) })).toBeNull();
    });
    fc.assert(agrees, { numRuns: 80 * RUNS });
    expect([...seen]).toEqual(
      expect.arrayContaining([null, 'key-unreachable', 'door-unreachable', 'blocked-by-enemies', 'tight']),
    );
  },
  60_000,
);

it('never proves lost a level with pickups that can be won', () => {
  const isSound = fc.property(
    fc.oneof(smallLevels('??MMWbd', 10), crowdedRooms('???C1rWMZF'), robotRooms('???C14rW')),
    seeds,
    (level, seed) => {
      const problem = { ...new Solver(level).problem({ seed }), deadlineTick: 450 };
      const route = exactRoute(problem);
      if (!route) return;
      playRoute(problem, route);
      expect(new Relaxation(problem, new SafeIntervals(problem.timetable)).run(problem.newBudget())).toMatch(
        /won|unknown/,
      );
    },
  );
  fc.assert(isSound, { numRuns: 80 });
});

it('has a timetable that matches the enemies at every position', () => {
  const matches = fc.property(
    crowdedRooms('MWbdVVZFf'),
    seeds,
    fc.integer({ min: 1, max: 7200 }),
    (level, seed, tick) => {
      const { timetable } = new Solver(level).problem({ seed });
      const stage = new Stage(level, seed);
      new EnemyMoveHandler(stage, () => {}).placeAt(tick);
      const positions = Array.from({ length: POSITION_COUNT / 7 }, (_, index) => index * 7);
      const hero = new Hero({ column: 0, row: 0 });
      const isTouched = (position) =>
        stage.enemies.some((enemy) => enemy.deadly && Object.assign(hero, pointOf(position)).touches(enemy));
      const safe = new SafeIntervals(timetable);
      expect(positions.filter((position) => safe.safeFrom(position, tick, EXPOSED) > tick)).toEqual(
        positions.filter(isTouched),
      );
    },
  );
  fc.assert(matches, { numRuns: 100 });
});

it('calls a level blocked only if the plain search finds no win in several of its cycles either', () => {
  let proofs = 0;
  const isSound = fc.property(smallLevels('MMMb', 5), (level) => {
    // With so short a horizon, many wins come too late for the search, and only the proof can tell them from none.
    const problem = new Solver(level).problem().withHorizon(500);
    const { result } = findRoute(problem, { looksForSteadyState: true });
    if (result !== 'lost' || plainChanges(level) === null) return;
    proofs++;
    expect(findRoute(problem.withHorizon(7200)).result).not.toBe('won');
    if (proofs <= 3 * RUNS) expect(plainSearch(level, 1, { horizonTicks: 1500 })).toBeNull();
  });
  fc.assert(isSound, { numRuns: 150 * RUNS });
  expect(proofs).toBeGreaterThan(10);
});
