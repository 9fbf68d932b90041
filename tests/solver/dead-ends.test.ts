import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DeadEnds, reachOf } from '../../app/solver/dead-ends.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { board, FLOOR, play, seedWith } from '../support/boards.ts';
import { seeds, smallLevels, wanderings } from './random-levels.ts';

const LEDGE = board('K.X', '---', '....D-', FLOOR);

const isStuck = (level, moves, seed = 1) => new DeadEnds(level).isStuck(play(level, moves, seed).stage.hero);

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

  it('hopes for a pickup until there are none left and the effect is over', () => {
    const level = board('X.?.W.K.D', FLOOR);
    const verdictAfter = (moves) => {
      const { hero, pickups } = play(level, moves, seedWith(level, 'invincible')).stage;
      return new DeadEnds(level).isStuck(hero, !pickups[0].taken);
    };
    expect(['N1', 'R20', 'R20 N300'].map(verdictAfter)).toEqual([false, false, true]);
  });

  it('has no hope of a pickup in a pit', () => {
    expect(isStuck(board('DKX', '---.--', '--..?-', FLOOR), 'R40')).toBe(true);
  });

  it('never raises a false alarm', () => {
    let alarms = 0;
    const isSound = fc.property(smallLevels('WWb?'), seeds, wanderings, (level, seed, wandering) => {
      const game = play(level, wandering, seed);
      const arePickupsLeft = game.stage.pickups.some(({ taken }) => !taken);
      if (game.outcome !== 'playing' || !new DeadEnds(level).isStuck(game.stage.hero, arePickupsLeft)) return;
      alarms++;
      expect(humanRoute(level, seed, game.snapshot())).toBeNull();
    });
    fc.assert(isSound, { numRuns: 200 });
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
