import { expect, test } from 'vitest';
import { Autopilot } from '../../../app/arcade/roll/autopilot.ts';
import { copyBall, isAtBottom, moveBall, settleBall } from '../../../app/arcade/roll/ball.ts';
import { copyPlatform, endOf, movePlatform } from '../../../app/arcade/roll/platform.ts';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { VIEW } from '../../../app/arcade/roll/rules.ts';
import { touchesStar } from '../../../app/arcade/roll/star.ts';
import { Chance } from '../../../app/arcade/tabletop/chance.ts';
import { CAMERA_LAG_PX } from '../../../renderer/arcade/roll/layout.ts';
import { platformsOf } from './play.ts';

/** Each star of a flight by the autopilot, with how things stood when it came into view. */
function sightings(seed) {
  const game = new RollGame(seed);
  const [pilot, seen] = [new Autopilot(game), new Map()];
  while (game.summary.distance < 20) {
    const { ball } = game.summary;
    for (const star of game.objectsBetween(ball.x, ball.x + VIEW.width - CAMERA_LAG_PX)) {
      if (star.kind !== 'star' || seen.has(star)) continue;
      const platforms = platformsOf(game, ball.x, star.x + 400).map(copyPlatform);
      seen.set(star, { star, ball, platforms });
    }
    game.tick(pilot.nextCommand());
  }
  return [...seen.values()];
}

/** One try with keys pressed at random, though mostly for a jump near a platform's end. */
function luckyTry({ star, ball: start, platforms: before }, chance) {
  const [ball, platforms] = [copyBall(start), before.map(copyPlatform)];
  for (let steer = 'right'; !isAtBottom(ball) && ball.x < endOf(star); ) {
    const platform = platforms.find((each) => ball.x < endOf(each));
    if (!platform) return false;
    if (chance.between(0, ball.state === 'resting' ? 20 : 60) === 0) steer = chance.pick(['left', 'none', 'right']);
    moveBall(ball, steer);
    for (const each of platforms) movePlatform(each);
    const jumps = chance.between(0, endOf(platform) - ball.x < 12 ? 1 : 120) === 0;
    if (settleBall(ball, platform, jumps) === 'jumped') steer = 'right';
    if (touchesStar(ball, star)) return true;
  }
  return false;
}

test('every star can be reached from where the ball is when it comes into view', () => {
  const all = Array.from({ length: 20 }, (_, seed) => sightings(seed)).flat();
  const chance = Chance.of(1);
  const isReached = (sighting) => Array.from({ length: 5000 }).some(() => luckyTry(sighting, chance));
  expect(all.length).toBeGreaterThan(200);
  expect(all.filter((sighting) => !isReached(sighting))).toEqual([]);
});
