import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keyOfArrangement } from '../../app/game/changes.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { crowdedRooms } from '../solver/random-levels.ts';
import { second } from '../support/boards.ts';
import { Hands, stopsOfAWin, winByClicks } from './clicking-player.ts';

const FLOOR = '------------';
const hands = (...rows) => new Hands(second(...rows));

describe('a click on a cell', () => {
  test('walks him there by ladders and ropes, starting on the first tick', () => {
    const player = hands('.H~~~.', '.H...-', 'XH....KD', FLOOR);
    expect(player.planAt(110, 330).path[0]).toEqual({ x: 2, y: 360 });
    player.click(5, 16);
    expect(player.place).toEqual([5, 16]);
  });

  test('climbs down a ladder, though to drop off it would be as quick', () => {
    const player = hands('XH', '-H', '.H', '.H.....KD', FLOOR);
    player.click(5, 18);
    expect(player.events.map(({ type }) => type)).not.toContain('started-falling');
  });

  test.each([
    ['the floor itself', 4, 19],
    ['the air just above his head', 4, 17],
  ])('may be on %s', (_, column, row) => {
    const player = hands('X.......KD', FLOOR);
    player.click(column, row);
    expect(player.place).toEqual([4, 18]);
  });

  test.each([
    ['past a lever', ['X.1..RKD', FLOOR], 4, 18],
    ['behind a crate', ['X.C...KD', FLOOR], 5, 18],
    ['over a bridge', ['X.....KD', '--==--------'], 5, 18],
    ['below a drop that he could not climb back from', ['X', '--', '......KD', FLOOR], 5, 18],
    ['past spikes', ['X.W...KD', FLOOR], 4, 18],
    ['past a walker who never leaves the way', ['X..M..KD', '--R-R-------'], 5, 18],
  ])('is refused %s', (_, rows, column, row) => {
    const player = hands(...rows);
    expect([player.click(column, row), player.game.stage.ticks]).toEqual([false, 0]);
  });

  test('goes the long way round a lever', () => {
    const player = hands('.H~~~H', 'XH.1.H.RKD', FLOOR);
    player.click(6, 18);
    expect([player.place, player.changes]).toEqual([[6, 18], []]);
  });

  test('takes a drop or a portal that he can come back from', () => {
    const player = hands('X@.-.@..', '--------H', '........HKD', FLOOR);
    player.click(0, 18);
    expect(player.place).toEqual([0, 18]);
    player.click(0, 16);
    expect(player.place).toEqual([0, 16]);
  });

  test('does not take him through an open door', () => {
    const player = hands('XK.D.$', FLOOR);
    player.click(1, 18);
    expect(player.click(5, 18)).toBe(false);
    player.click(3, 18);
    expect(player.game.outcome).toBe('won');
  });

  test('turns him round between two cells', () => {
    const player = hands('..X.....KD', FLOOR);
    player.pilot.follow(player.planAt(150, 370));
    player.wait(13).click(0, 18);
    expect([player.place, player.game.stage.ticks]).toEqual([[0, 18], 13 + 33 + 1]);
  });

  test('can be made while he falls', () => {
    const player = hands('X', '-', '.', '.', '.......KD', FLOOR);
    player.tap('right').wait(15).click(5, 18);
    expect(player.place).toEqual([5, 18]);
  });
});

describe('a click on a thing makes one move', () => {
  const LOOP = ['.H~~~~~H', 'XH..C..H.KD', FLOOR];

  test.each([
    ['the middle, from the nearer side', 90, 5],
    ['the right edge, from the right', 98, 3],
  ])('a crate, clicked at %s', (_, x, column) => {
    const player = hands(...LOOP);
    player.carryOut(player.planAt(x, 370));
    expect([player.place, player.game.stage.changes.crates]).toEqual([[4, 18], [18 * 20 + column]]);
  });

  test('a lever is thrown once, and can then be left on either side or thrown again', () => {
    const player = hands('X.1..RKD', FLOOR);
    player.click(2, 18);
    expect([player.place, player.changes]).toEqual([[2, 18], ['lever-thrown']]);
    expect([player.planAt(10, 370).events, player.planAt(90, 370).events]).toEqual([[], []]);
    player.click(2, 18);
    expect([player.place, player.changes.length]).toEqual([[2, 18], 2]);
  });

  test('the planks of a bridge take him across, and the air above stands him on it', () => {
    const rows = ['X.......KD', '--===-------'];
    const [crosser, stander] = [hands(...rows), hands(...rows)];
    crosser.click(3, 19);
    expect([crosser.place, crosser.changes]).toEqual([[5, 18], ['bridge-fell']]);
    stander.click(3, 18);
    expect([stander.place, stander.changes]).toEqual([[3, 18], []]);
    stander.click(0, 18);
    expect([stander.place, stander.changes]).toEqual([[0, 18], ['bridge-fell']]);
  });

  test('a portal is gone through', () => {
    const player = hands('X.@.-.@.KD', FLOOR);
    player.click(2, 18);
    expect(player.place).toEqual([6, 18]);
  });

  test.each([15, 16, 17, 18])('a drop is taken from any cell of the fall, such as row %i', (row) => {
    const player = hands('X', '--', '..$', '......KD', FLOOR);
    player.click(2, row);
    expect([player.place, player.game.stage.gemsHeld]).toEqual([[2, 18], 1]);
  });

  test('a drop onto spikes is refused', () => {
    expect(hands('X', '--', '..W...KD', FLOOR).click(2, 16)).toBe(false);
  });

  test.each([
    ['a walker', ['XCM.KD', '---.--------', FLOOR], 2],
    ['spikes', ['XCW..KD', FLOOR], 2],
  ])('he steps back from a push that would take him onto %s', (_, rows, column) => {
    const player = hands(...rows);
    player.click(1, 20 - rows.length);
    player.click(column, 20 - rows.length);
    expect([player.place[0], player.changes.length, player.game.outcome]).toEqual([1, 2, 'playing']);
  });

  test('a finger may miss a little, and a mouse may not', () => {
    const player = hands('.H', '.H', '.H', '.H', '.H', 'XH....KD', FLOOR);
    expect(player.planAt(44, 290, 'mouse').end.hero).toMatchObject({ x: 40, y: 360 });
    expect(player.planAt(44, 290, 'finger').end.hero).toMatchObject({ x: 20, y: 280 });
  });
});

describe('among enemies', () => {
  const PATROL = ['XH.....H.KD', '-H-----H----', '.H..M..H...-', FLOOR];

  test.each([0, 37, 90, 155, 260])('he waits for flames by himself, and only in cells, from tick %i', (ticks) => {
    const player = hands('X..F.f.F.KD', FLOOR).wait(ticks);
    const { path } = player.planAt(170, 370);
    expect(path.filter((point, tick) => point.x === path[tick - 1]?.x && point.x % 20 !== 0)).toEqual([]);
    player.click(8, 18);
    expect([player.place, player.game.outcome]).toEqual([[8, 18], 'playing']);
  });

  test.each([0, 50, 100, 150, 200, 250, 300, 350])(
    'time stands where he stops in their way, and he can leave, from tick %i',
    (ticks) => {
      const player = hands(...PATROL).wait(ticks);
      player.click(10, 18);
      player.wait(5000);
      expect([player.place, player.isHeld]).toEqual([[10, 18], true]);
      player.click(0, 16);
      expect([player.place, player.wait(1000).isHeld, player.game.outcome]).toEqual([[0, 16], false, 'playing']);
    },
  );

  test('with harmless enemies he does not wait', () => {
    const player = new Hands(second('X.f..KD', FLOOR), 1, ['harmless']);
    expect(player.planAt(90, 370).commands).toHaveLength(40);
  });
});

test.each([
  ['fast', 'X?...H.KD'],
  ['slow', 'X?...H.KD'],
  ['reversed', 'X?...H.KD'],
  ['invincible', 'X?.WW..KD'],
])('clicks win under the effect %s', (effect, row) => {
  const player = new Hands({ ...second(row, FLOOR), pickups: [effect] });
  for (const column of [1, 5, 2, 8]) expect(player.click(column, 18)).toBe(true);
  expect(player.game.outcome).toBe('won');
});

test('in crowded rooms no click hurts him, and a walk changes nothing and can be walked back', () => {
  const clicks = fc.array(fc.nat(99), { minLength: 6, maxLength: 6 });
  let walks = 0;
  fc.assert(
    fc.property(crowdedRooms('CC12W~Ff'), clicks, (level, picks) => {
      const player = new Hands(level).wait(200);
      for (const pick of picks) {
        const orders = player.pilot.planner.orders();
        if (!orders) return;
        const [from, { changes }] = [player.game.stage.hero.cell, player.game.stage];
        const all = [...orders.moves, ...orders.area.flatMap((cell) => orders.at(cell))];
        const order = all[pick % all.length];
        const isAtRest = !player.game.isCarried;
        if (!player.carryOut(player.pilot.planner.plan([order]))) continue;
        expect(player.game.outcome).not.toBe('died');
        if (player.game.outcome === 'won') return;
        // Two belts that run together hold him a pixel off.
        expect(player.place.every(Number.isInteger) || level.grid.join().includes('><')).toBe(true);
        if (order.steps.length > 0 || !isAtRest || player.game.stage.changes.keys !== changes.keys) continue;
        walks++;
        expect(keyOfArrangement(player.game.stage.changes)).toBe(keyOfArrangement(changes));
        expect(player.pilot.planner.orders().at(from)).not.toEqual([]);
      }
    }),
    { numRuns: 60 },
  );
  expect(walks).toBeGreaterThan(60);
});

const PACKS = readdirSync(new URL('../../levels', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const PUZZLES = PACKS.flatMap((pack) => shippedLevels(pack).map(({ level, number }) => [pack, number, level]));

test('every pack of puzzles is found', () => {
  expect(PUZZLES.filter(([pack]) => pack === 'lost-star')).toHaveLength(61);
});

describe.each(PUZZLES)('%s %i', (_, number, level) => {
  test.each([
    ['mouse', 'gems'],
    ['finger', 'win'],
  ])('is won by %s alone, for the goal %s', { timeout: 60_000 }, (hand, goal) => {
    const player = new Hands(level);
    winByClicks(player, stopsOfAWin(level, goal), hand, (click) => (click * 137 + number * 31) % 400);
    expect(player.game.outcome).toBe('won');
    if (goal === 'gems') expect(player.game.stage.gemsHeld).toBe(player.game.stage.gems.length);
  });
});
