import { describe, expect, it } from 'vitest';
import { pickupEffect } from '../../app/game/chance.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { plainSearch } from '../../bench/plain-search.ts';
import { board, FLOOR, sampleLevel } from '../support/boards.ts';
import { keepsSlack } from './keeps-slack.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe('verdicts over all seeds', () => {
  it('gives par and full slack where nothing moves', () => {
    expect(checkLevel(sampleLevel('ladder'))).toMatchObject({ verdict: 'beatable', parTicks: 167, slackTicks: 30 });
  });

  it('gives neither for an unbeatable level', () => {
    expect(checkLevel(sampleLevel('corridor'))).toMatchObject({
      verdict: 'unbeatable',
      parTicks: null,
      slackTicks: null,
    });
  });

  it('names the seeds that lose', () => {
    const lost = SEEDS.filter((seed) => pickupEffect(seed, { column: 1, row: 18 }) !== 'invincible');
    const check = checkLevel(board('X?.W.K.D', FLOOR));
    expect(check).toMatchObject({ verdict: 'needs-luck', reason: null, stoppedAt: { column: 2, row: 18 } });
    expect(check.message).toContain(`seeds ${lost.slice(0, -1).join(', ')} and ${lost.at(-1)}.`);
  });

  it('gives the reason that holds for every seed', () => {
    expect(checkLevel(board('X?.W.K-D', FLOOR))).toMatchObject({ verdict: 'unbeatable', reason: 'door-unreachable' });
  });

  it('tries the barrels of every seed', () => {
    // One long ladder, with nowhere to dodge.
    const droppers = Array(3).fill(`H-${'V'.repeat(18)}`);
    const level = board('KD', ...droppers, ...Array(14).fill('H-'), 'HX-', FLOOR);
    const verdicts = SEEDS.map((seed) => solveLevel(level, seed).verdict);
    expect(new Set(verdicts)).toEqual(new Set(['beatable', 'unbeatable']));
    expect(checkLevel(level).verdict).toBe('needs-luck');
  });

  it('is unknown when the budget runs out', () => {
    expect(checkLevel(sampleLevel('gallery'), { budgetStates: 100 })).toMatchObject({
      verdict: 'unknown',
      parTicks: null,
    });
  });
});

describe('slack', () => {
  it.each([
    ['a dash before the first bullet', ['X', '-H------------------', '-H.........KD......d', FLOOR], 200],
    ["a key at the end of a walker's beat", ['X.H-', '--H-', 'M.H.K-', '--H---', '--D-', FLOOR], 450],
  ])('is the most that the plain search can keep in %s', (_, rows, horizonTicks) => {
    const level = board(...rows);
    const { slackTicks } = checkLevel(level);
    const canKeep = (ticks) => plainSearch(level, 1, { horizonTicks, allows: keepsSlack(level, 1, ticks) }) !== null;
    expect(slackTicks).toBeLessThan(30);
    expect([canKeep(slackTicks), canKeep(slackTicks + 1)]).toEqual([true, false]);
  });
});
