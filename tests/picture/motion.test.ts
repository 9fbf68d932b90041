import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAtIndex } from '../../app/game/changes.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { RouteGuide } from '../../app/picture/route-guide.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import { stillOf } from '../../app/picture/still.ts';
import { spritesOfTrail, trailOf } from '../../app/picture/trail.ts';
import { crowdedRooms, wanderings } from '../solver/random-levels.ts';
import { board, FLOOR, moves, second } from '../support/boards.ts';
import { named, watched } from './watched.ts';

describe('a crate', () => {
  test('slides at his pace, so that he seems to push it', () => {
    for (const { hero, sprites } of watched(second('XC', FLOOR), 'R40'))
      expect(named(sprites, 'crate')[0].x).toBe(hero.x + 20);
  });

  test('drops into a gap, is heard to land once, and is there before he is', () => {
    const frames = [...watched(second('XC', '--.-', FLOOR), 'R30')].map(({ sprites, cues }) => ({
      crate: named(sprites, 'crate')[0],
      hero: sprites.at(-1),
      landings: cues.filter(({ type }) => type === 'crate-landed').map(({ cell }) => cell),
    }));
    expect(frames.some(({ crate }) => crate.y > 340 && crate.y < 360)).toBe(true);
    expect(frames.flatMap(({ landings }) => landings)).toEqual([{ column: 2, row: 18 }]);
    expect(frames.filter(({ hero, crate }) => hero.x > 20 && crate.y !== 360)).toEqual([]);
  });
});

test('whatever he does, every picture exists and the crates come to rest where the rules have them', () => {
  const pictures = new Set();
  const settles = fc.property(crowdedRooms('CCC123~RrYyTtZFf?'), wanderings, (level, text) => {
    const frames = [...watched({ ...level, pickups: ['freeze'] }, `${text} N150`)];
    const last = frames.at(-1);
    for (const { picture } of frames.flatMap(({ sprites }) => sprites)) pictures.add(picture);
    for (const { picture } of stillOf(level, 'mine')) pictures.add(picture);
    const drawn = named(last.sprites, 'crate').map(({ x, y }) => ({ x, y }));
    if (last.hero.stance !== 'falling')
      expect(drawn.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(
        last.stage.changes.crates.map((index) => cornerOf(cellAtIndex(index))),
      );
  });
  fc.assert(settles, { numRuns: 60 });
  expect(pictures.size).toBeGreaterThan(80);
  expect([...pictures].filter((picture) => !existsSync(`gfx/${picture}.png`))).toEqual([]);
});

test('a block flashes as its lever is thrown, and is drawn shut only once he is clear of it', () => {
  const looks = [...watched(second('Xr1', FLOOR), 'R15 N20 R10')].map(
    ({ sprites }) => named(sprites, 'block')[0].picture,
  );
  expect(looks.filter((look, tick) => look !== looks[tick - 1])).toEqual(
    ['open', 'flash', 'open', 'shut'].map((look) => `block-red-${look}`),
  );
});

describe('a route', () => {
  const trail = (level, text) => trailOf(GameController.forLevel(level), moves(text));

  test('numbers its changes, and two in one cell do not cover each other', () => {
    const digits = named(spritesOfTrail(trail(second('X1.R', FLOOR), 'R20 L20')), 'marks/');
    expect(digits.map(({ picture, y }) => [picture, y - digits[0].y])).toEqual([
      ['marks/digit-1', 0],
      ['marks/digit-2', 8],
    ]);
  });

  test('shows one wait at a time, which counts down to the tick on which to leave', () => {
    const text = 'R9 N156 R3 N40 R30';
    const game = GameController.forLevel(board('X', FLOOR));
    const guide = new RouteGuide(trail(game.stage.level, text), true);
    const waits = [...commandsOf(moves(text))].map((command) => {
      game.step(command);
      expect(guide.follow(game.stage.hero)).toBe(true);
      return guide.wait && `${guide.wait.x} ${guide.wait.ticksLeft}`;
    });
    expect([0, 8, 9, 163, 164, 206, 207].map((tick) => waits[tick])).toEqual([
      '18 156',
      '18 156',
      '18 155',
      '18 1',
      '24 40',
      '24 1',
      undefined,
    ]);
  });

  test('is given up if he strays, or is late among enemies', () => {
    const lasts = (isTimed, hero) => {
      const guide = new RouteGuide(trail(board('X', FLOOR), 'R100'), isTimed);
      return Array.from({ length: 100 }, () => guide.follow(hero)).every(Boolean);
    };
    expect([lasts(false, { x: 0, y: 360 }), lasts(true, { x: 0, y: 360 }), lasts(false, { x: 0, y: 300 })]).toEqual([
      true,
      false,
      false,
    ]);
  });
});
