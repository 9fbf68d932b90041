import { describe, expect, test } from 'vitest';
import { cellAtIndex } from '../../app/game/changes.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { isChange } from '../../app/game/events.ts';
import { FLOOR, play, position, recordEvents, run, second } from '../support/boards.ts';

const cratesIn = ({ stage }) => stage.changes.crates.map(cellAtIndex).map(({ column, row }) => `${column},${row}`);

describe('where Ricky gets to', () => {
  test.each([
    ['a rope holds him over a pit', ['X~~.', '-..-', FLOOR], 'R15 N30', [30, 340]],
    ['Down lets go, from any distance to its column', ['X~~.', '-..-', FLOOR], 'R16 D30', [40, 360]],
    ['a rope catches him as he falls', ['X', '.', '~', '.', FLOOR], 'N60', [0, 340]],
    ['a belt carries him, whatever he presses', ['.X...', '->>--'], 'L40', [60, 360]],
    ['he cannot walk onto a belt that runs against him', ['X', '-<<-'], 'R40', [0, 360]],
    ['a belt pins him against a wall, where he can climb', ['..H-', '.XH-', '->>-'], 'N20 U10', [40, 340]],
    ['a bridge stands while he is on it', ['X', '-==-', FLOOR], 'R10 N60 R10 N60', [40, 340]],
    ['and is gone when he comes back', ['X', '-==-', FLOOR], 'R30 L10 N20', [40, 360]],
    ['a lever opens the shut blocks', ['X1R..', FLOOR], 'R40', [80, 360]],
    ['and shuts the open ones', ['X1r..', FLOOR], 'R40', [20, 360]],
    ['and leaves those of other colours', ['X1Y.2', FLOOR], 'R40', [20, 360]],
    ['a portal puts him in its twin, and does not send him back', ['X@-@.', FLOOR], 'R10 N20', [60, 360]],
  ])('%s', (_, rows, moves, end) => {
    expect(position(play(second(...rows), moves))).toEqual(end);
  });
});

describe('crates', () => {
  test.each([
    ['one fills a gap', ['XC', '--.-', FLOOR], 'R1', ['2,18']],
    ['one with another behind it stays', ['XCC', FLOOR], 'R20', ['1,18', '2,18']],
    ['one with another on it stays', ['.C', 'XC', FLOOR], 'R20', ['1,17', '1,18']],
    ['a ladder has no room for one', ['XCH', FLOOR], 'R20', ['1,18']],
    ['one rests on a lever', ['XC.', '--1', FLOOR], 'R1', ['2,17']],
    ['one rides a belt', ['XC', '-->>>---'], 'R1', ['5,18']],
    ['but is not pushed onto one that runs against it', ['XC', '--<<'], 'R20', ['1,18']],
    ['one that leaves the bottom is gone', ['XC', '--.-'], 'R1', []],
    ['one in a block that shuts is smashed', ['1XCr', FLOOR], 'R1 L20', []],
    ['they settle before the first tick', ['..C', '', 'X', FLOOR], '', ['2,18']],
  ])('%s', (_, rows, moves, crates) => {
    expect(cratesIn(moves ? play(second(...rows), moves) : GameController.forLevel(second(...rows)))).toEqual(crates);
  });

  test('a push is a change only if a crate then drops', () => {
    const game = GameController.forLevel(second('XC', '---.-', FLOOR));
    const events = recordEvents(game);
    run(game, 'R20');
    expect(events.filter(isChange).map(({ isCounted }) => isCounted)).toEqual([false, true]);
  });
});

describe('enemies', () => {
  test('a bat starts downward, and turns before ground and in the top row', () => {
    const game = GameController.forLevel({
      ...second(),
      grid: second('X', FLOOR).grid.with(1, '00Z'.padEnd(20, '0')).with(3, FLOOR),
    });
    expect(['N20', 'N40', 'N10'].map((moves) => run(game, moves).stage.enemies[0].y)).toEqual([40, 0, 10]);
  });

  test.each([
    ['F', 60],
    ['f', 5],
  ])('the flame %s first hurts on tick %i', (flame, tick) => {
    const game = GameController.forLevel(second(`X${flame}`, FLOOR));
    while (game.outcome === 'playing') game.step(game.stage.ticks < 10 ? 'right' : 'none');
    expect(game.stage.ticks).toBe(tick);
  });
});

describe('lives and score', () => {
  test('a lost life puts back every lever, bridge, crate and gem', () => {
    const game = play(second('X1$.C..R', '---=----', FLOOR), 'R45');
    expect(game.stage.changes).toMatchObject({ levers: 1, bridges: 1n, gems: 1n });
    expect(run(game, 'G N1').stage.changes).toEqual(game.stage.firstChanges);
  });

  test('a gem scores at the door, and the time bonus stops at 0', () => {
    const level = second('X$KD', FLOOR);
    expect(['R12', 'N8000 R40'].map((moves) => play(level, moves).score)).toEqual([0, 2000]);
  });

  test('where all keys are needed, one does not open the door', () => {
    const level = { ...second('XKDK', FLOOR), keys: 'all' };
    expect(['R20', 'R30 L10'].map((moves) => play(level, moves).outcome)).toEqual(['playing', 'won']);
  });

  test('a named pickup is the same on every seed', () => {
    const level = { ...second('X?', FLOOR), pickups: ['fast'] };
    expect(new Set([1, 2, 3, 4].map((seed) => play(level, 'R10', seed).stage.hero.effect))).toEqual(new Set(['fast']));
  });
});

describe('assists', () => {
  const assisted = (rows, ...assists) =>
    new GameController({ levels: [second(...rows)], seedFor: () => 1, assistsFor: () => assists });

  test('harmless enemies leave spikes as they are', () => {
    expect(['M', 'f', 'W'].map((enemy) => run(assisted([`X${enemy}.KD-`, FLOOR], 'harmless'), 'R40').lives)).toEqual([
      3, 3, 2,
    ]);
  });

  test('with endless lives a death still puts him back', () => {
    const game = run(assisted(['X', FLOOR], 'endless-lives'), 'R10 G G G G N1');
    expect([game.lives, position(game)]).toEqual([3, [0, 360]]);
  });
});
