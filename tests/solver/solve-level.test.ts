import { describe, expect, it } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { EFFECTS } from '../../app/game/effects.ts';
import { makeMoves } from '../../app/game/formats/moves.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { board, FLOOR, sampleLevel, seedWith } from '../support/boards.ts';

const solveWith = (level, ...effects) => solveLevel(level, seedWith(level, ...effects));
const winningEffects = (level) => EFFECTS.filter((effect) => solveWith(level, effect).verdict === 'beatable');
const losingEffects = (level) => EFFECTS.filter((effect) => solveWith(level, effect).verdict === 'unbeatable');

describe('the samples', () => {
  it.each([
    ['stroll', 77, 1],
    ['ladder', 167, 4],
    ['dodge', 607, 6],
    ['gallery', 755, 14],
  ])('%s takes %i ticks and at most %i key changes', (name, ticks, keyChanges) => {
    const level = sampleLevel(name);
    const solution = solveLevel(level);
    expect(solution).toMatchObject({ verdict: 'beatable', reason: null, stoppedAt: null, ticks });
    expect(solution.moves.length).toBeLessThanOrEqual(keyChanges);
    const game = playMoves(GameController.forLevel(level), solution.moves);
    expect([game.outcome, game.stage.ticks]).toEqual(['won', ticks]);
  });

  it.each([
    ['gallery-too-far', 'blocked-by-enemies'],
    ['corridor', 'blocked-by-enemies'],
    ['gap', 'key-unreachable'],
    ['pit', 'door-unreachable'],
  ])('%s is %s', (name, reason) => {
    expect(solveLevel(sampleLevel(name))).toMatchObject({ verdict: 'unbeatable', reason, moves: null, ticks: null });
  });
});

describe('where Ricky is stopped', () => {
  it.each([
    ['a wall', ['X..-K.D', FLOOR], 'key-unreachable', 2],
    ['spikes', ['X...WK.D', FLOOR], 'key-unreachable', 3],
    ["a shooter's body", ['X.K..b.D', FLOOR], 'door-unreachable', 4],
    ['the open bottom', ['XK......D', '----.----'], 'door-unreachable', 4],
  ])('by %s', (_, rows, reason, column) => {
    const { message, ...finding } = solveLevel(board(...rows));
    expect(finding).toMatchObject({ reason, stoppedAt: { column, row: 18 } });
    expect(message).toContain(`row 19, column ${column + 1}`);
  });
});

describe('pickups', () => {
  it('only invincibility crosses spikes', () => {
    const level = board('X?.W.K.D', FLOOR);
    expect(winningEffects(level)).toEqual(['invincible']);
    expect(solveWith(level, 'fast').reason).toBe('key-unreachable');
  });

  it('invincibility runs out', () => {
    const withPickupAt = (top) => board(top, '------------------H-', 'DK..WWW...........H.', FLOOR);
    expect(solveWith(withPickupAt('X.....?'), 'invincible').verdict).toBe('beatable');
    expect(solveWith(withPickupAt('X?'), 'invincible').reason).toBe('key-unreachable');
  });

  it('a freeze holds fire for the length of a corridor', () => {
    const level = board('?X', '-H------------------', '.H...............KDd', FLOOR);
    expect(winningEffects(level)).toEqual(['invincible', 'freeze']);
    expect(solveWith(level, 'slow').reason).toBe('blocked-by-enemies');
  });

  it('waits to take a freeze until the bullets are out of the way', () => {
    const level = board('?................X', '-H------------------', '.H.............KD..d', FLOOR);
    const { moves } = solveWith(level, 'freeze');
    expect(playMoves(GameController.forLevel(level, seedWith(level, 'freeze')), moves).outcome).toBe('won');
    expect(solveWith(level, 'extra-life').reason).toBe('blocked-by-enemies');
  });

  it('speed outruns the next bullet', () => {
    const level = board('?X', '-H------------------', '.H..............KD.d', FLOOR);
    expect(solveWith(level, 'fast').verdict).toBe('beatable');
    expect(solveWith(level, 'extra-life').reason).toBe('blocked-by-enemies');
  });

  it('proves that a slow pickup in the line of fire is fatal whenever it is taken', () => {
    const level = board('X', '-H------------------', '.H.?.......KD......d', FLOOR);
    expect(losingEffects(level)).toEqual(['slow']);
  });

  it('presses the opposite keys while reversed, and not after', () => {
    const level = board('X?.................K', FLOOR.replace(/-$/, 'H'), 'D..................H', FLOOR);
    expect(makeMoves(solveWith(level, 'reversed').moves)).toMatch(/^R5 L\d+ U\d+ R\d+ L\d+$/);
  });

  it('lets one effect replace another', () => {
    const level = board('X?.?...W.K.D', FLOOR);
    expect(solveWith(level, 'invincible', 'extra-life').verdict).toBe('beatable');
    expect(solveWith(level, 'reversed', 'invincible').verdict).toBe('beatable');
    expect(solveWith(level, 'invincible', 'reversed').verdict).toBe('unbeatable');
  });

  it('copes with a hundred of them', () => {
    const storeys = Array(6).fill(['H??????????????????H', 'H------------------H']);
    const level = board(
      ...storeys.flat(),
      'HX.................H',
      FLOOR.replace(/-$/, 'H'),
      'DK.M.M.M...........H',
      FLOOR,
    );
    expect(solveLevel(level).verdict).toBe('beatable');
  });
});

describe('the budget', () => {
  it.each(['gallery', 'gallery-too-far', 'gap'])('claims nothing about %s once it is spent', (name) => {
    const solution = solveLevel(sampleLevel(name), 1, { budgetStates: 20 });
    expect(solution).toMatchObject({ verdict: 'unknown', reason: null, moves: null });
  });
});
