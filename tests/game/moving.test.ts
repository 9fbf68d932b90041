import { describe, expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { board, play, position, run } from '../support/boards.ts';

describe('walking', () => {
  test.each([
    ['goes 2 px a tick to the right', '.X..', 'R7', 34],
    ['goes 2 px a tick to the left', '.X..', 'L7', 6],
    ['stops between columns', '.X..', 'R3 N20', 26],
    ['stops at the left wall', '.X..', 'L50', 0],
    ['stops at the right wall', '..................X.', 'R50', 380],
    ['stops at ground, and cannot step onto it', 'X.-.', 'R50 U20', 20],
    ['passes a ladder and a closed door', 'XHD.', 'R30', 60],
    ['goes nowhere on up or down without a ladder', '.X..', 'U20 D20', 20],
  ])('%s', (_, row, text, x) => {
    expect(position(play(board(row, '-'.repeat(20)), text))).toEqual([x, 360]);
  });
});

describe('falling', () => {
  const gap = board('X...', '-.--', '-..-', '----');

  test('a one-cell gap swallows him', () => {
    expect(position(play(gap, 'R11'))).toEqual([20, 322]);
  });

  test('he does not fall until he is lined up with the gap', () => {
    expect(position(play(gap, 'R9 N50'))).toEqual([18, 320]);
  });

  test.each(['L', 'R', 'U', 'D', 'N'])('%s does not steer a fall', (letter) => {
    expect(position(play(board('.X.', '', '', '', '---'), `${letter}25`))).toEqual([20, 350]);
  });

  test('the longest fall does not hurt', () => {
    const game = play(board('X', ...Array(18).fill(''), '-'), 'N200');
    expect([...position(game), game.lives]).toEqual([0, 360, 3]);
  });

  test('the open bottom costs a life at y = 400', () => {
    const game = play(board('X', ''), 'N19');
    expect(game.outcome).toBe('playing');
    expect(run(game, 'N1').snapshot()).toMatchObject({ outcome: 'died', lives: 2, hero: { y: 400 } });
  });

  test('only ground and ladders hold him', () => {
    expect(position(play(board('X', 'K', 'V', 'K', '-'), 'N45'))).toEqual([0, 360]);
  });
});

describe('ladders', () => {
  // biome-ignore format: a board
  const tower = board(
    '.....',
    '--H--',
    '..H..',
    'X.H..',
    '-----',
  );

  test.each([
    ['up climbs 2 px a tick', 'R20 U7', [40, 346]],
    ['he hangs where he stops', 'R20 U7 N50', [40, 346]],
    ['up ends on top of the ladder', 'R20 U99', [40, 300]],
    ['the top is a floor', 'R20 U30 L15 R30', [70, 300]],
    ['down from the top ends on the ground', 'R20 U30 D99', [40, 360]],
    ['up draws him in from 6 px to the left', 'R17 U5', [40, 356]],
    ['up draws him in from 6 px to the right', 'R23 U5', [40, 356]],
    ['down draws him in too', 'R20 U30 R3 D5', [40, 304]],
    ['8 px is out of reach', 'R16 U5', [32, 360]],
    ['he is not drawn to a climb that is impossible', 'R18 D5', [36, 360]],
    ['sideways takes him down to a nearer row', 'R20 U4 R5', [42, 360]],
    ['sideways takes him up to a nearer row', 'R20 U26 R5', [42, 300]],
    ['a tie goes to the lower row', 'R20 U5 R6', [42, 360]],
    ['sideways does nothing where the nearest row is blocked', 'R20 U18 R9 L9', [40, 324]],
    ['stepping off in mid-air is a fall', 'R20 U10 R15', [60, 350]],
  ])('%s', (_, text, expected) => {
    expect(position(play(tower, text))).toEqual(expected);
  });

  test('a ladder does not lead into ground', () => {
    expect(position(play(board('.-', '.H', 'XH', '--'), 'R10 U50'))).toEqual([20, 340]);
  });

  test('the top edge is a wall', () => {
    expect(position(play(board(...Array(18).fill('.H'), 'XH', '--'), 'R10 U300'))).toEqual([20, 0]);
  });

  test('a ladder that ends in the air cannot be reached from below', () => {
    expect(position(play(board('H', 'X', '-'), 'U20'))).toEqual([0, 360]);
  });

  test('climbing down past its end is a fall', () => {
    expect(position(play(board('X', 'H', '', '', '-'), 'D11 U50'))).toEqual([0, 360]);
  });

  test('a fall ends on top of a ladder', () => {
    expect(position(play(board('X', '', 'H', '-'), 'N50'))).toEqual([0, 340]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('up, whenever it can move him, takes the first ladder from %i', (lead) => {
    const game = play(board('.H.H..', '.H.H.X', '------'), `L${lead}`);
    for (let tick = 0; tick < 25; tick++) game.step(game.canMove('up') ? 'up' : 'left');
    expect(game.stage.hero.x).toBe(60);
    expect(game.stage.hero.y).toBeLessThan(360);
  });
});

test('a fall is not a move of his own', () => {
  expect(GameController.forLevel(board('X', '', '-')).canMove('down')).toBe(false);
});

test.each([
  ['R5', 'walking', 'right'],
  ['R5 L1 N1', 'standing', 'left'],
  ['R10 U3 N5', 'climbing', 'right'],
  ['R21', 'falling', 'right'],
])('after %s he is %s and faces %s', (text, stance, facing) => {
  expect(play(board('.H', 'XH', '--'), text).stage.hero).toMatchObject({ stance, facing });
});
