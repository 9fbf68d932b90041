import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DeadEnds, reachOf } from '../../app/solver/dead-ends.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { board, FLOOR, play, seedWith } from '../support/boards.ts';
import { crowdedRooms, robotRooms, seeds, smallLevels, wanderings } from './random-levels.ts';

const LEDGE = board('K.X', '---', '....D-', FLOOR);

const isStuck = (level, moves, seed = 1) => new DeadEnds(level).isShutIn(play(level, moves, seed).stage);

describe('DeadEnds', () => {
  it('knows a drop without the key from one with it, even in the air', () => {
    expect(isStuck(LEDGE, 'N1')).toBe(false);
    expect(isStuck(LEDGE, 'R12')).toBe(true);
    expect(isStuck(LEDGE, 'L20 R32')).toBe(false);
  });

  it("counts spikes and shooters' bodies, but not walkers", () => {
    expect(['W', 'b', 'M'].map((enemy) => isStuck(board(`X..${enemy}.K.D`, FLOOR), 'N1'))).toEqual([true, true, false]);
  });

  it('holds its tongue while a new life could carry him over spikes', () => {
    const level = board('X..W.K.D', FLOOR);
    expect([isStuck(level, 'G N10'), isStuck(level, 'G N130')]).toEqual([false, true]);
  });

  it('gives the same answers after it has prepared for a new life', () => {
    const level = board('X..W.K.D', FLOOR);
    const deadEnds = new DeadEnds(level);
    deadEnds.prepareForRespawn();
    const answers = ['N1', 'G N10', 'G N130'].map((moves) => deadEnds.isShutIn(play(level, moves).stage));
    expect(answers).toEqual([true, false, true]);
  });

  it('hopes for a pickup until there are none left and the effect is over', () => {
    const level = board('X.?.W.K.D', FLOOR);
    const verdictAfter = (moves) => isStuck(level, moves, seedWith(level, 'invincible'));
    expect(['N1', 'R20', 'R20 N300'].map(verdictAfter)).toEqual([false, false, true]);
  });

  it('has no hope of a pickup in a pit', () => {
    expect(isStuck(board('DKX', '---.--', '--..?-', FLOOR), 'R40')).toBe(true);
  });

  it('says that he is shut in only when nothing is left to change', () => {
    const level = { ...board('DKX', '---.----', '--..C..-', FLOOR), rules: 2 };
    const deadEnds = new DeadEnds(level);
    const verdicts = ['N1', 'R10 N30', 'R90', 'N1'].map((moves) => {
      const { stage } = play(level, moves);
      return [deadEnds.isLost(stage), deadEnds.isShutIn(stage)];
    });
    expect(verdicts.join(' ')).toBe('false,false true,false true,true false,false');
  });

  it('knows an endless fall through portals', () => {
    expect(isStuck({ ...board('DKX@', '---.-', '...@', FLOOR), rules: 2 }, 'N1')).toBe(false);
    expect(isStuck({ ...board('...@', 'DKX.', '---.-', '...@', FLOOR), rules: 2 }, 'R15')).toBe(true);
  });

  it('never raises a false alarm', () => {
    let alarms = 0;
    const isSound = fc.property(
      fc.oneof(smallLevels('WWb?'), crowdedRooms('CC1r~W?'), robotRooms('C14r~W')),
      seeds,
      wanderings,
      (level, seed, wandering) => {
        const game = play(level, wandering, seed);
        if (game.outcome !== 'playing') return;
        const deadEnds = new DeadEnds(level);
        const isLost = deadEnds.isLost(game.stage);
        expect(isLost || !deadEnds.isShutIn(game.stage)).toBe(true);
        if (!isLost) return;
        alarms++;
        expect(humanRoute(level, seed, game.snapshot())).toBeNull();
      },
    );
    fc.assert(isSound, { numRuns: 300 });
    expect(alarms).toBeGreaterThan(20);
  });
});

describe('reachOf', () => {
  const names = (cells) => cells.map(({ column, row }) => `${row}:${column}`).join(' ');

  it('lists the cells that he can reach, and those where he is lost', () => {
    const { reachable, deadEnds } = reachOf(board('DKX..-', '---.--', '--...-', FLOOR));
    expect(names(reachable)).toBe('16:0 16:1 16:2 16:3 17:3 18:2 18:3 18:4');
    expect(names(deadEnds)).toBe('16:3 17:3 18:2 18:3 18:4');
  });

  it('does not mark a drop that is right with the key', () => {
    expect(reachOf(LEDGE).deadEnds).toEqual([]);
  });
});
