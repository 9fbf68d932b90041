import { describe, expect, test } from 'vitest';
import { Hands, stopsOfAWin } from '../play/clicking-player.ts';
import { second, shippedLevel } from '../support/boards.ts';

const FLOOR = '--------------------';
const hands = (...rows) => new Hands(second(...rows));
const LADDER = ['...H', '...H..-', '...H', 'X..H..............KD', FLOOR];

test.each([0, 1, 4, 10])('a tap of %i ticks moves him exactly one cell', (ticks) => {
  expect(
    hands(...LADDER)
      .hold('right')
      .wait(ticks)
      .letGo('right')
      .wait(60).place,
  ).toEqual([1, 18]);
});

test.each([11, 17, 20, 43])(
  'a key held for %i ticks takes him on at full speed, and he stops in the next cell',
  (ticks) => {
    const player = hands(...LADDER)
      .hold('right')
      .wait(ticks);
    expect(player.place[0]).toBe(ticks / 10);
    expect(player.letGo('right').wait(60).place).toEqual([Math.ceil(ticks / 10), 18]);
  },
);

test('quick taps each count, round a corner too', () => {
  const player = hands(...LADDER)
    .tap('right', 'right')
    .wait(15)
    .tap('right', 'up')
    .wait(60);
  expect(player.place).toEqual([3, 17]);
});

test('holding right and up takes the next ladder', () => {
  expect(
    hands(...LADDER)
      .hold('right')
      .hold('up')
      .wait(70).place,
  ).toEqual([3, 14]);
});

test.each([24, 30, 33])('changing from right to up on tick %i takes the ladder that he reaches on tick 30', (ticks) => {
  expect(
    hands(...LADDER)
      .hold('right')
      .wait(ticks)
      .letGo('right')
      .tap('up')
      .wait(60).place,
  ).toEqual([3, 17]);
});

test('the opposite key turns him round at once', () => {
  expect(
    hands(...LADDER)
      .tap('right')
      .wait(4)
      .tap('left')
      .wait(4).place,
  ).toEqual([0, 18]);
});

test('a slow tap pushes a crate only once, and a held key goes on pushing', () => {
  const rows = ['XC.......KD', FLOOR];
  expect(
    hands(...rows)
      .hold('right')
      .wait(14)
      .letGo('right')
      .wait(60).changes,
  ).toHaveLength(1);
  expect(
    hands(...rows)
      .hold('right')
      .wait(40).changes,
  ).toHaveLength(4);
});

test('he steps back from a push that would kill him, and stays there though the key is held', () => {
  const player = hands('XCW..KD', FLOOR).hold('right').wait(200);
  expect([player.place, player.changes.length, player.game.outcome]).toEqual([[1, 18], 2, 'playing']);
  expect(player.letGo('right').tap('right').wait(20).game.outcome).toBe('died');
});

test('a key takes over from a click, and he still stops in a cell', () => {
  const player = hands(...LADDER);
  player.pilot.follow(player.planAt(310, 370));
  expect(player.wait(25).tap('up').wait(100).place).toEqual([3, 17]);
  player.pilot.follow(player.planAt(310, 370));
  player.wait(34).pilot.stop();
  expect(player.wait(100).place).toEqual([6, 18]);
});

test('from between two cells, as after a rewind, a tap brings him into a cell', () => {
  const player = hands(...LADDER);
  player.game.stage.hero.x = 68;
  expect(player.tap('up').wait(60).place).toEqual([3, 17]);
});

test('the game hurries for its own key, and for a held arrow while no enemy is near', () => {
  const player = hands(...LADDER);
  expect(player.hold('right').wait(20).pilot.speed).toBe(1);
  expect(player.wait(50).pilot.speed).toBeGreaterThan(1.4);
  player.controls.press('shift', 'hurry');
  expect(player.pilot.speed).toBe(3);
  expect(hands('.....F', '-------', 'X.........KD', FLOOR).hold('right').wait(70).pilot.speed).toBe(1);
});

describe('standing still', () => {
  const PATROL = ['.H', 'XH......M.KD', '------------'];

  test('never hurts him: time stops while he can still get away', () => {
    const player = hands(...PATROL)
      .tap('right')
      .wait(2000);
    expect([player.isHeld, player.game.outcome]).toEqual([true, 'playing']);
    expect(player.tap('up').wait(2000)).toMatchObject({ isHeld: false, place: [1, 17] });
  });

  test('never hurts him in spikes either: time stops before his invincibility runs out', () => {
    const player = new Hands({ ...second('X?W.KD', FLOOR), pickups: ['invincible'] });
    player.tap('right', 'right').wait(2000);
    expect([player.place, player.isHeld, player.game.outcome]).toEqual([[2, 18], true, 'playing']);
    expect(player.tap('right').wait(2000).game.outcome).toBe('playing');
  });

  test('does hurt him while he holds Wait', () => {
    const player = hands(...PATROL);
    player.controls.press('enter', 'confirm');
    expect(player.wait(2000).game.outcome).toBe('died');
  });
});

describe('with careful steps', () => {
  const careful = (...rows) => Object.assign(hands(...rows), { isCareful: true });

  test.each([0, 55, 70, 110])('taps wait for flames, from tick %i', (ticks) => {
    const player = careful('X.FF..KD', FLOOR).wait(ticks);
    for (let taps = 0; taps < 5; taps++) player.tap('right').wait(400);
    expect([player.place, player.game.outcome]).toEqual([[5, 18], 'playing']);
  });

  test('a tap onto spikes is refused', () => {
    const player = careful('XW.KD', FLOOR).tap('right').wait(60);
    expect([player.place, player.refusals]).toEqual([[0, 18], ['right']]);
  });
});

/** Taps the arrows through the cells of a win, and waits each time until he has come to rest. */
function tapThrough(player, stops) {
  const { stage } = player.game;
  for (const { way } of stops) {
    player.tap(way).wait(1);
    for (let before = ''; before !== String(player.place) || player.pilot.underWay; player.wait(1)) {
      if (player.game.outcome !== 'playing') break;
      before = String(player.place);
    }
  }
  return [player.game.outcome, stage.gemsHeld];
}

test('The Stevedore, which needs a step back from a push, is won by taps of one cell', () => {
  const level = shippedLevel('lost-star/level13.txt');
  expect(tapThrough(new Hands(level), stopsOfAWin(level, 'gems'))).toEqual(['won', 1]);
});

test.each([3, 13, 32, 35, 58])('The Lost Star %i is won by careful steps, with no thought for timing', (number) => {
  const level = shippedLevel(`lost-star/level${number}.txt`);
  const player = Object.assign(new Hands(level), { isCareful: true });
  const stops = stopsOfAWin(level, 'win');
  expect(tapThrough(player, stops)[0]).toBe('won');
});
