import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameOfEvent } from '../../app/game/events.ts';
import { WITHOUT_LEANING, withoutEvents } from '../../app/solver/search/filters.ts';
import { findRoute } from '../../app/solver/search/find-route.ts';
import { Solver } from '../../app/solver/solver.ts';
import { plainSearch } from '../../bench/plain-search.ts';
import { FLOOR, second } from '../support/boards.ts';
import { crowdedRooms } from './random-levels.ts';

const fastestWithout = (level, name) => {
  const solver = new Solver(level, { watch: ({ events }) => Number(events.map(nameOfEvent).includes(name)) });
  return findRoute(solver.problem({ filter: withoutEvents(1) })).route?.length ?? null;
};

test('a search that forbids an event finds the same fastest win as a plain search that does', () => {
  const horizonTicks = 150;
  let differences = 0;
  const names = fc.constantFrom('portal-passed', 'lever-thrown', 'bridge-fell', 'crate-pushed');
  const agrees = fc.property(crowdedRooms('CC11r~', 5), names, (level, name) => {
    const [free, limited] = [fastestWithout(level, ''), fastestWithout(level, name)];
    if (free === null || free === limited) return;
    differences++;
    const allows = (_, events) => !events.map(nameOfEvent).includes(name);
    expect(limited !== null && limited <= horizonTicks ? limited : null).toBe(
      plainSearch(level, 1, { horizonTicks, allows }),
    );
  });
  fc.assert(agrees, { numRuns: 300 });
  expect(differences).toBeGreaterThan(10);
});

test('forbidding the portal sends him the long way', () => {
  const level = second('@XK.....D.@', FLOOR);
  expect(['', 'portal-passed'].map((name) => fastestWithout(level, name))).toEqual([37, 67]);
});

test('a win by leaning over a pit is no win without leaning', () => {
  const solver = new Solver(second('DKRX.1', '-----.', '-----W'));
  const results = [undefined, WITHOUT_LEANING].map((filter) => findRoute(solver.problem({ filter })).result);
  expect(results).toEqual(['won', 'lost']);
});
