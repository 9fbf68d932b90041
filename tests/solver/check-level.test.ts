import { describe, expect, it } from 'vitest';
import { pickupEffect } from '../../app/game/chance.ts';
import { checkLevel, winnableSeed } from '../../app/solver/check-level.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { plainSearch } from '../../bench/plain-search.ts';
import { board, FLOOR, fixtureText, levelIn, play, sampleLevel, second } from '../support/boards.ts';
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

  it('does not blame a flame where invincibility runs out anyway', () => {
    const level = { ...second('F', FLOOR, `XD?${'W'.repeat(16)}K`, FLOOR), pickups: ['invincible'] };
    expect(checkLevel(level).reason).toBe('door-unreachable');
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

describe('the second rules', () => {
  it.each([
    ['rope', 197, 0],
    ['belt', 367, 0],
    ['bridge', 327, 1],
    ['trapdoor', 237, 1],
    ['crate', 177, 1],
    ['crate-ride', 207, 1],
    ['one-crate-twice', 479, 2],
    ['portal', 127, 0],
    ['lever', 249, 2],
    ['bat-and-flames', 182, 0],
  ])('%s takes %i ticks and %i changes', (name, parTicks, changes) => {
    const gemParTicks = name === 'bat-and-flames' ? 190 : null;
    const expected = { verdict: 'beatable', parTicks, gemParTicks, changes, fair: true, unproven: [] };
    expect(checkLevel(levelIn(`rules-2/${name}.txt`))).toMatchObject(expected);
  });

  it('proves that no sequence of changes reaches the door', () => {
    const expected = { reason: 'door-unreachable', changes: null, fair: null, unproven: [] };
    expect(checkLevel(levelIn('rules-2/one-lever-short.txt'))).toMatchObject(expected);
  });

  it('counts a win by leaning over a pit, and calls it unfair', () => {
    expect(checkLevel(second('DKRX.1', '-----.', '-----W'))).toMatchObject({
      verdict: 'beatable',
      changes: 1,
      fair: false,
    });
  });

  it('finds no route to a gem behind the open door', () => {
    expect(checkLevel(second('XKD$', FLOOR))).toMatchObject({ verdict: 'beatable', gemParTicks: null, unproven: [] });
  });

  it('needs every key where the level says so', () => {
    const pits = second('..X', '-.-.-', '-K-K-', '-D-D-', FLOOR);
    expect([pits, { ...pits, keys: 'all' }].map((level) => checkLevel(level).reason)).toEqual([
      null,
      'key-unreachable',
    ]);
  });

  it('wins a level of a hundred keys, and owns up that a faster way may exist', () => {
    const storeys = Array(6).fill([`H${'K'.repeat(18)}H`, `H${'-'.repeat(18)}H`]);
    const check = checkLevel({ ...second(...storeys.flat(), 'HX.......D.........H', FLOOR), keys: 'all' });
    expect(check).toMatchObject({ verdict: 'beatable', changes: 0, fair: true, unproven: ['parTicks'] });
  });

  it('finds a near win among more crates than it can chart, and claims nothing of a far one', () => {
    const storeys = Array(5)
      .fill([`H${'~'.repeat(18)}H`, 'H.C..C..C..C..C..C.H', `H${'-'.repeat(18)}H`])
      .flat();
    const check = (last) => checkLevel(second(...storeys, last, FLOOR), { budgetStates: 100_000 });
    expect(check('HXKD')).toMatchObject({ verdict: 'beatable', parTicks: 17, changes: 0, fair: true, unproven: [] });
    expect(check('HXK.WDW')).toMatchObject({
      verdict: 'unknown',
      unproven: ['parTicks', 'slackTicks', 'changes', 'fair'],
    });
  });
});

describe('the third rules', () => {
  it.each([
    ['stepping-stone', 60, 2],
    ['hold-the-gate', 57, 2],
    ['two-storeys', 252, 7],
    ['thrown-again', 332, 8],
    ['crate-stair', 232, 8],
  ])('%s takes %i ticks and %i changes', (name, parTicks, changes) => {
    const expected = { verdict: 'beatable', parTicks, changes, fair: true, unproven: [] };
    expect(checkLevel(levelIn(`rules-3/${name}.txt`))).toMatchObject(expected);
  });

  it('says that the robot cannot be brought to the door', () => {
    const expected = { reason: 'door-unreachable', message: expect.stringContaining('with Pip beside him') };
    expect(checkLevel(levelIn('rules-3/left-behind.txt'))).toMatchObject(expected);
  });
});

describe('par and the time limit', () => {
  it.each([
    ['slow-par', 245],
    ['slow-par-2', 225],
  ])('%s is won by waiting to take a pickup, in %i ticks at the most', (name, ticks) => {
    const level = levelIn(`faults/${name}.txt`);
    const { parTicks, unproven } = checkLevel(level);
    expect(parTicks).toBeLessThanOrEqual(ticks);
    expect(unproven).not.toContain('parTicks');
    expect(solveLevel(level).ticks).toBe(parTicks);
  });

  it.each([
    ['long-win', 'long-win'],
    ['long-level-with-walled-in-bat', 'long-level'],
  ])('finds the win of %s, though it takes over two minutes', (name, movesName) => {
    const level = levelIn(`faults/${name}.txt`);
    const { outcome, stage } = play(level, fixtureText(`faults/${movesName}.moves`));
    const { verdict, parTicks, unproven } = checkLevel(level);
    expect([outcome, verdict, unproven, parTicks > 7200, parTicks <= stage.ticks]).toEqual([
      'won',
      'beatable',
      [],
      true,
      true,
    ]);
  });

  it('proves a level blocked by the one enemy that matters, among barrels and walkers of many periods', () => {
    const pens = [7, 11, 13, 17].flatMap((cells) => [`M${'.'.repeat(cells)}-`, FLOOR]);
    const check = checkLevel(
      board('V', FLOOR, ...pens, 'X', '-H------------------', '-H.W', '-H-', '-H.M..KD-', FLOOR),
    );
    expect(check).toMatchObject({ verdict: 'unbeatable', reason: 'blocked-by-enemies', unproven: [] });
  });

  it('says only what it has shown, where a win may come after the longest search', () => {
    // Barrels never repeat, and he can dodge them on the floor while he waits for the ladder to be clear.
    const level = board('KD', ...Array(5).fill(`H-${'V'.repeat(18)}`), ...Array(12).fill('H-'), 'HX', FLOOR);
    const message = expect.stringContaining('No route wins within 5 minutes, but a longer one has not been ruled out.');
    expect(solveLevel(level, 2)).toMatchObject({ verdict: 'unknown', reason: null, message });
    expect(winnableSeed(level, 2)).toBeGreaterThan(3);
  });

  it('has no limit where nothing moves', () => {
    const turns = Array.from({ length: 9 }, (_, floor) => (floor % 2 ? `H${'-'.repeat(19)}` : `${'-'.repeat(19)}H`));
    const storeys = turns.flatMap((floor) => [floor, floor.replaceAll('-', '.')]);
    // Each lever, at one end of a long winding way, lets him at the next, at the other.
    const level = second('K.T.2R', ...storeys.with(-1, 'D3Y1X..............H'), FLOOR);
    const { verdict, parTicks } = checkLevel(level);
    expect([verdict, parTicks > 7200]).toEqual(['beatable', true]);
  });

  it('deals only seeds that can be won, where there are any', () => {
    const lucky = SEEDS.filter((seed) => pickupEffect(seed, { column: 1, row: 18 }) === 'invincible');
    const dealt = (level) => [...new Set(SEEDS.map((seed) => winnableSeed(level, seed)))].sort();
    expect([board('X?.W.K.D', FLOOR), board('X?-K.D', FLOOR)].map(dealt)).toEqual([lucky, SEEDS]);
  });
});

describe('slack', () => {
  it('is whole where nothing moves, and unproven where its search runs out', () => {
    expect(checkLevel(board('X?????.K.D', FLOOR), { budgetStates: 3000 }).slackTicks).toBe(30);
    const starved = checkLevel(sampleLevel('gallery'), { budgetStates: 9000 });
    expect(starved).toMatchObject({ verdict: 'beatable', unproven: ['slackTicks'] });
    expect(starved.slackTicks).toBeLessThanOrEqual(checkLevel(sampleLevel('gallery')).slackTicks);
  });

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
