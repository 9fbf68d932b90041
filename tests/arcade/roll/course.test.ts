import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCourse } from '../../../app/arcade/roll/draw-course.ts';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { auditRun } from '../../../bench/roll-audit.ts';
import { flyUntil, platformsOf, play } from './play.ts';

function stretches(seed, count) {
  const course = drawCourse(seed, 20);
  return Array.from({ length: count }, () => course.next().value);
}

const isWithin = (value, least, most) => value >= least && value <= most;

test('every course keeps to its ranges', () => {
  const keepsRanges = ({ platform, star }, number, all) => {
    const { x, y, width, velocity, isUnstable } = platform;
    const [place, before] = [number % 20, all[number - 1]?.platform];
    const endBefore = before && before.x + before.width;
    return (
      (place === 0 ? width === 250 && !isUnstable : isWithin(width, 50, 249)) &&
      isWithin(y, 112, 336) &&
      isWithin(Math.abs(velocity), 0.6, 3.6) &&
      (place >= 3 || velocity < 0) &&
      (!before || isWithin(x - endBefore, 150, 229)) &&
      (!star || (isWithin(star.x - endBefore, 200, 259) && isWithin(star.y, 56, 280)))
    );
  };
  fc.assert(fc.property(fc.nat(MAX_SEED), (seed) => stretches(seed, 200).every(keepsRanges)));
});

test('a fair course still uses the whole of each range', () => {
  const all = stretches(1, 4000);
  const shareOf = (isSo) => all.filter(isSo).length / all.length;
  expect(shareOf(({ platform }) => platform.isUnstable)).toBe(0.1);
  expect(shareOf(({ star }) => star)).toBeCloseTo(0.5, 1);
  expect(shareOf(({ platform }) => !platform.isUnstable && platform.width < 100)).toBeGreaterThan(0.05);
  expect(shareOf(({ platform }) => Math.abs(platform.velocity) > 3)).toBeGreaterThan(0.1);
  expect(shareOf(({ platform }) => platform.velocity > 0)).toBeGreaterThan(0.35);
  const gapBefore = ({ x, number }) => number && x - all[number - 1].platform.x - all[number - 1].platform.width;
  expect(shareOf(({ platform }) => gapBefore(platform) >= 210)).toBeGreaterThan(0.15);
});

test('a platform turns at a quarter and three quarters of the height', () => {
  const game = new RollGame(1);
  const fastest = platformsOf(game, 0, 1500).sort((a, b) => Math.abs(b.velocity) - Math.abs(a.velocity))[0];
  const heights = Array.from({ length: 240 }, () => play('L1', game) && fastest.y);
  expect(Math.min(...heights)).toSatisfy((y) => isWithin(y, 112.5, 115));
  expect(Math.max(...heights)).toSatisfy((y) => isWithin(y, 335, 337.5));
});

test('only what is within two screens moves, and what is far behind is dropped', () => {
  const game = new RollGame(1);
  const heightsFrom = (x) => platformsOf(game).flatMap((platform) => (platform.x > x ? platform.y : []));
  const far = heightsFrom(1840);
  play('N10', game);
  expect(heightsFrom(1840)).toEqual(far);
  flyUntil(game, ({ distance }) => distance >= 100);
  expect(platformsOf(game)[0].number).toBeGreaterThan(95);
  expect(game.objectsBetween(-Infinity, game.summary.ball.x - 1800)).toEqual([]);
});

test.each([0, 1, MAX_SEED])('on seed %i the autopilot passes 200 platforms, always with the margin', (seed) => {
  expect(auditRun(seed, 200)).toEqual({ distance: 200, tightJumps: 0 });
});

test('the audit catches a pilot who jumps at the last moment', () => {
  const daredevil = (game) => ({
    nextCommand() {
      const { x } = game.summary.ball;
      const [under] = platformsOf(game, x, x + 900);
      return { steer: 'right', jumps: x + 12 >= under.x + under.width };
    },
  });
  const audits = [1, 2, 3, 4, 5].map((seed) => auditRun(seed, 200, daredevil));
  expect(audits.some(({ distance }) => distance > 0)).toBe(true);
  for (const { distance, tightJumps } of audits) expect(tightJumps).toBe(distance);
});
