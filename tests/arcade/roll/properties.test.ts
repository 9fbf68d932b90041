import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../../app/arcade/roll/autopilot.ts';
import { moveBall, settleBall } from '../../../app/arcade/roll/ball.ts';
import { PlainTrack } from '../../../app/arcade/roll/plain-track.ts';
import { movePlatform } from '../../../app/arcade/roll/platform.ts';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { OrderedTrack } from '../../../app/arcade/roll/track.ts';
import { flyUntil, platformsOf } from './play.ts';

describe.each([OrderedTrack, PlainTrack])('%o', (Track) => {
  test('finds what overlaps a range, and forgets what is removed or dropped', () => {
    const track = new Track();
    const [a, b, c, d] = [0, 20, 40, 60].map((x) => ({ x, width: 10 }));
    for (const item of [a, b, c, d]) track.add(item);
    expect(track.between(9, 41)).toEqual([a, b, c]);
    expect(track.between(10, 40)).toEqual([b]);
    track.remove(c);
    track.remove(c);
    track.dropBefore(10);
    expect(track.between(-100, 100)).toEqual([b, d]);
  });
});

test('the search and the scan agree after any changes', () => {
  const change = fc.tuple(fc.constantFrom('add', 'add', 'add', 'remove', 'drop'), fc.nat(600), fc.nat(300));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 150, size: 'max' }), (changes) => {
      const tracks = [new OrderedTrack(), new PlainTrack()];
      const added = [];
      for (const [kind, a, b] of changes) {
        const last = added.at(-1) ?? { x: 0, width: 0 };
        if (kind === 'add') added.push({ x: last.x + last.width + (a % 8), width: 1 + (b % 8) });
        for (const track of tracks) {
          if (kind === 'add') track.add(added.at(-1));
          else if (kind === 'drop') track.dropBefore(b);
          else if (added.length > 0) track.remove(added[a % added.length]);
        }
        expect(tracks[0].between(a, a + b)).toEqual(tracks[1].between(a, a + b));
      }
    }),
  );
});

test('a run is the same on a plain list', () => {
  const [ordered, plain] = [OrderedTrack, PlainTrack].map((track) => {
    const game = flyUntil(new RollGame(3, { track }), ({ distance }) => distance >= 60);
    return [game.summary, game.objectsBetween(-Infinity, Infinity)];
  });
  expect(ordered).toEqual(plain);
});

test('the ball never passes down through a platform, at any speed', () => {
  const command = fc.record({ steer: fc.constantFrom('left', 'left', 'none', 'right'), jumps: fc.boolean() });
  const mashing = fc.array(fc.tuple(command, fc.integer({ min: 1, max: 25 })), { minLength: 30, maxLength: 30 });
  const speedsSeen = new Set();
  let landings = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(55), mashing, (seed, calmPlatforms, moves) => {
      // Short batches reach every speed soon.
      const game = new RollGame(seed, { batchSize: 5 });
      let wasAbove = new Set();
      game.subscribe({
        update({ summary: { ball } }, events) {
          const isAbove = (platform) => ball.y + 45 <= platform.y + 1e-9;
          const passed = platformsOf(game, ball.x, ball.x + 45).find((each) => wasAbove.has(each) && !isAbove(each));
          if (passed) throw new Error(`It passed through platform ${passed.number}.`);
          wasAbove = new Set(platformsOf(game, ball.x, ball.x + 100).filter(isAbove));
          if (events.some(({ type }) => type === 'landed')) landings++;
        },
      });
      const pilot = new Autopilot(game);
      while (!game.isOver && game.summary.distance < calmPlatforms) game.tick(pilot.nextCommand());
      speedsSeen.add(game.summary.speedFactor);
      for (const [held, ticks] of moves) for (let tick = 0; tick < ticks; tick++) game.tick(held);
    }),
    { numRuns: 60 },
  );
  expect(speedsSeen.size).toBe(11);
  expect(landings).toBeGreaterThan(1000);
});

test('a ball above a platform lands on it, even if the platform catches it up near the top of a jump', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const flight = fc.record({ state: fc.constantFrom('jumping', 'falling'), speed: between(0.51, 7) });
  fc.assert(
    fc.property(flight, between(0, 6), between(113, 336), between(-3.6, 3.6), (flying, abovePx, y, velocity) => {
      const platform = { x: 0, width: 250, y, lastY: y, velocity };
      const ball = { x: 0, y: y - 45 - abovePx, ...flying };
      for (let step = 0; step < 200 && ball.state !== 'resting'; step++) {
        moveBall(ball, 'left');
        movePlatform(platform);
        settleBall(ball, platform, false);
      }
      expect(ball).toMatchObject({ state: 'resting', y: platform.y - 45 });
    }),
    { numRuns: 1000 },
  );
});
