import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { barrelColumn } from '../../app/game/chance.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { Barrel } from '../../app/game/elements/barrel.ts';
import { Projectile } from '../../app/game/elements/projectile.ts';
import { Walker } from '../../app/game/elements/walker.ts';
import { board, FLOOR, moves, play, run } from '../support/boards.ts';

const all = (game, kind) => game.stage.enemies.filter((enemy) => enemy instanceof kind);
const inTheAir = (game) => all(game, Projectile).flatMap(({ deadly, x, y }) => (deadly ? [[x, y]] : []));

function deathTick(level, text, seed = 1) {
  const game = playMoves(GameController.forLevel(level, seed), moves(text));
  return game.outcome === 'died' ? game.stage.ticks : null;
}

describe('spikes', () => {
  test('kill on the first shared pixel', () => {
    expect(deathTick(board('X.W', '---'), 'R13 N50')).toBeNull();
    expect(deathTick(board('X.W', '---'), 'R50')).toBe(14);
  });

  test('in place of ground, are a gap to fall into', () => {
    expect(deathTick(board('X..', '-W-'), 'R50')).toBe(17);
  });
});

describe('a walker', () => {
  const withShelf = (...rows) => board('X', '-', '', ...rows);
  const trail = (level, ticks) => {
    const game = GameController.forLevel(level);
    return Array.from({ length: ticks }, () => all(run(game, 'N1'), Walker)[0].x);
  };

  test('starts to the right at 1 px a tick, and turns without a pause', () => {
    const xs = trail(withShelf('M.', '--'), 42);
    expect([xs.slice(0, 2), xs.slice(18, 22), xs.slice(38)]).toEqual([
      [1, 2],
      [19, 20, 19, 18],
      [1, 0, 1, 2],
    ]);
  });

  test('at his right end moves left on tick 1', () => {
    expect(trail(withShelf('.M', '--'), 1)).toEqual([19]);
  });

  test.each([
    ['ground', '-.M.-', '-----', 20, 60],
    ['the walls', '..M', FLOOR, 0, 380],
    ['spikes', 'W.M.W', '-----', 20, 60],
    ['shooters', 'd.M.b', '-----', 20, 60],
    ['droppers', 'V.M.V', '-----', 20, 60],
    ['a missing floor', '..M..', '.---W', 20, 60],
    ['nothing else', 'KHM?D', 'H---H', 0, 80],
  ])('turns before %s', (_, row, floor, left, right) => {
    const xs = trail(withShelf(row, floor), 760);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([left, right]);
  });

  test.each([
    ['nowhere to go', '-M-', '---'],
    ['no floor', '.M.', '-.-'],
  ])('stands when he has %s', (_, row, floor) => {
    expect(new Set(trail(withShelf(row, floor), 50))).toEqual(new Set([20]));
  });

  test('kills on the first shared pixel', () => {
    expect(deathTick(board('M..X', '----'), 'N99')).toBe(48);
  });
});

describe('a shooter', () => {
  const shelf = (row) => board(row, '', 'X', '-');

  test.each([
    ['.....b', 'N119', []],
    ['.....b', 'N120', [[100, 320]]],
    ['.....b', 'N130', [[130, 320]]],
    ['.....d', 'N130', [[70, 320]]],
    ['.....d', 'N159', [[-17, 320]]],
    ['.....d', 'N160', []],
    ['.....b', 'N219', [[397, 320]]],
    ['.....b', 'N220', []],
    ['.....b', 'N360', [[100, 320]]],
  ])('%s after %s has bullets at %j', (row, text, expected) => {
    expect(inTheAir(play(shelf(row), text))).toEqual(expected);
  });

  test('fires again while the last bullet is still flying', () => {
    expect(inTheAir(play(shelf('b'), 'N241')).map(([x]) => x)).toEqual([363, 3]);
  });

  test('hits through ground', () => {
    expect(deathTick(board('b.-.X', '-----'), 'N300')).toBe(144);
  });

  test('is deadly to touch', () => {
    expect(deathTick(board('X.b', '---'), 'R50')).toBe(14);
  });
});

describe('a dropper', () => {
  const under = (top, bottom = 'X') => board(top, ...Array(17).fill(''), bottom, FLOOR);
  const columnOf = (drop) => barrelColumn(1, { column: 0, row: 0 }, drop);
  const clear = `${'.'.repeat((columnOf(0) + 2) % 20)}X`;

  test('shows the column for 30 ticks before the barrel is deadly', () => {
    const game = play(under('V', clear), 'N29');
    expect(all(game, Barrel)).toMatchObject([{ announced: true, deadly: false, x: columnOf(0) * 20 }]);
    expect(all(run(game, 'N1'), Barrel)).toMatchObject([{ announced: false, deadly: true, y: -20 }]);
  });

  test('lets it fall 1 px a tick through ground, then announces the next', () => {
    const game = play(under('V', clear), 'N449');
    expect(inTheAir(game)).toEqual([[columnOf(0) * 20, 399]]);
    expect(all(run(game, 'N1'), Barrel)).toMatchObject([{ announced: true, deadly: false, x: columnOf(1) * 20 }]);
  });

  test('kills with its barrel', () => {
    expect(deathTick(under('V', `${'.'.repeat(columnOf(0))}X`), 'N450')).toBe(395);
  });

  test('is harmless itself', () => {
    expect(deathTick(board('XV.', '---'), 'R20')).toBeNull();
  });

  test('waits for its share of the cycle when there are several', () => {
    const heights = (text) => inTheAir(play(under('VVV'), text)).map(([, y]) => y);
    expect([heights('N179'), heights('N180'), heights('N330')]).toEqual([[129], [130, -20], [280, 130, -20]]);
  });
});

test('enemies never react to Ricky, alive or dead', () => {
  const level = board('V', 'b.H..M.', '--H----', 'X.H.M..', '-------');
  const enemies = (game) => game.stage.enemies.map(({ x, y, deadly }) => [x, y, deadly]);
  const idle = enemies(run(new GameController({ levels: [level], seedFor: () => 1, lives: 9 }), 'N300'));
  const letters = fc.array(fc.constantFrom(...'LRUDN'), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(letters, (each) => {
      const game = new GameController({ levels: [level], seedFor: () => 1, lives: 9 });
      expect(enemies(run(game, each.map((letter) => `${letter}30`).join(' ')))).toEqual(idle);
    }),
    { numRuns: 30 },
  );
});
