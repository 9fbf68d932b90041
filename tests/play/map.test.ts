import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GARDEN_ID, playableLevels } from '../../app/game/pack.ts';
import { finaleOf, mainLevels } from '../../app/game/pack-paths.ts';
import { MapScene } from '../../app/play/map/map-scene.ts';
import { distanceBetween, pointsAlong } from '../../app/play/map/network.ts';
import { layoutOf, pagesOf, spotIdOf, spotsBeside, spotToward } from '../../app/play/map/pages.ts';
import { linesOf } from '../../app/play/map/talk.ts';
import { paintWakingMask } from '../../app/play/map/waking.ts';
import { keepRecord } from '../../app/play/records.ts';
import { filesInSight, noteFound, standingsIn } from '../../app/play/unlocking.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { playerWith } from './packs.ts';

const shipped = new DiskFolder(fileURLToPath(new URL('../../levels', import.meta.url)));
const library = new Library(shipped, KeyValueFolder.holding('own', {}), memoryProfile());
const [key, star, garden] = ['campaign', 'shipped/lost-star', GARDEN_ID].map((id) => library.readPack(id));
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function having(pack, isWon) {
  const profile = memoryProfile();
  for (const entry of playableLevels(pack)) if (isWon(entry.number)) keepRecord(profile, entry.level);
  return profile;
}

function layoutsOf(pack, profile) {
  const pages = pagesOf(pack, standingsIn(profile, pack));
  return pages.map((_, index) => layoutOf(pack, pages, index));
}

const gardenAfter = (...won) =>
  layoutsOf(
    garden,
    having(garden, (number) => won.includes(number)),
  )[0];

/** Wins whatever opens, but for one level, and returns the numbers won. */
function wonWithout(pack, hard) {
  const profile = memoryProfile();
  for (;;) {
    const levels = standingsIn(profile, pack);
    const open = levels.filter(({ standing, number }) => ['next', 'open'].includes(standing) && number !== hard);
    if (open.length === 0) return levels.flatMap(({ standing, number }) => (standing === 'won' ? number : []));
    for (const { level } of open) keepRecord(profile, level);
  }
}

function reachedByArrows(layout, from) {
  const reached = new Set([from]);
  for (const spot of reached)
    for (const direction of ['left', 'right', 'up', 'down']) reached.add(spotToward(layout, spot, direction) ?? spot);
  return reached;
}

test('The Sleeping Garden opens with four rooms in a line, and after them no room stops him', () => {
  expect([garden.textProblems, mainLevels(garden).length, finaleOf(garden).number]).toEqual([[], 30, 40]);
  for (const hard of upTo(4)) expect(wonWithout(garden, hard)).toEqual(upTo(hard - 1));
  for (const hard of upTo(39).slice(4)) expect(wonWithout(garden, hard), `without ${hard}`).toContain(40);
  const won = wonWithout(garden);
  expect(upTo(40).filter((number) => !won.includes(number))).toEqual([13, 27, 39]);
});

function copyOfGarden(change = (text) => text) {
  const names = ['pack.txt', ...garden.files.map(({ fileName }) => fileName)];
  const bytesOf = (name) => Buffer.from(change(readFileSync(`levels/sleeping-garden/${name}`, 'utf8')));
  return library.readPack(library.addPack('Copy', new Map(names.map((name) => [name, bytesOf(name)]))));
}

test('a copy of the garden has its drawn places, as far as its paths are those in the pictures', () => {
  const placesIn = (pack) => layoutsOf(pack, memoryProfile()).map(({ place }) => place?.name);
  const changed = (line, to) => placesIn(copyOfGarden((text) => text.replace(line, to)));
  expect(placesIn(copyOfGarden())).toEqual(['garden', 'glasshouse', 'treetop']);
  expect(changed('11 from 8', '11 from 2')).toEqual([undefined, 'glasshouse', 'treetop']);
  expect(changed('secret: 27', 'branch: 27')).toEqual(['garden', undefined, 'treetop']);
  expect(changed('story: garden', '')).toEqual([undefined, undefined, undefined]);
});

test("a secret is listed once it is found, or in a player's own pack", () => {
  const profile = having(garden, (number) => number <= 10);
  const unlisted = (pack) =>
    pack.files.filter((file) => !filesInSight(profile, pack).includes(file)).map(({ number }) => number);
  expect(unlisted(garden)).toEqual([13, 27, 39]);
  noteFound(profile, garden, playableLevels(garden)[12]);
  expect(unlisted(garden)).toEqual([27, 39]);
  expect(unlisted(copyOfGarden())).toEqual([]);
});

test('The Lost Star has a main path of about 35 that ends with its last level', () => {
  expect([star.textProblems, finaleOf(star)]).toEqual([[], playableLevels(star).at(-1)]);
  expect(Math.abs(mainLevels(star).length - 35)).toBeLessThanOrEqual(1);
});

describe.each([key, star, garden])('the map of $name', (pack) => {
  const secrets = new Set(pack.graph?.nodes.flatMap(({ role, number }) => (role === 'secret' ? number : [])));
  const stages = [() => false, (number) => !secrets.has(number), () => true].map((isWon) =>
    layoutsOf(pack, having(pack, isWon)),
  );

  test('lets the arrows reach every spot from every other, and keeps them apart', () => {
    for (const layout of stages.flat()) {
      for (const spot of layout.spots) {
        expect(reachedByArrows(layout, spot).size, `from ${spot.id}`).toBe(layout.spots.length);
        const near = layout.spots.filter((other) => distanceBetween(spot.centre, other.centre) < 40);
        expect(near.map(({ id }) => id)).toEqual([spot.id]);
      }
    }
  });

  test('has a way for each step of pack.txt, which passes no other level', () => {
    for (const layout of stages[2]) {
      expect(layout.place?.name).toBe(pack === garden ? layout.chapter.world : undefined);
      for (const entry of layout.levels) {
        const after = pack.graph?.nodes.find(({ number }) => number === entry.number).after ?? [entry.number - 1];
        const wanted = layout.levels
          .filter(({ number }) => after.includes(number))
          .map((each) => spotIdOf(layout, each));
        expect(spotsBeside(layout, spotIdOf(layout, entry)).map(({ id }) => id)).toEqual(
          expect.arrayContaining(wanted),
        );
      }
      for (const { from, to, line } of layout.ways) {
        const isPassed = ({ id }) => pointsAlong(line, 4).some((at) => distanceBetween(at, layout.waypoints[id]) < 12);
        expect(
          layout.spots.filter((spot) => ![from, to].includes(spot.id) && isPassed(spot)),
          `${from} to ${to}`,
        ).toEqual([]);
      }
    }
  });

  test('shows only pictures that there are', () => {
    const pictures = new Set();
    for (const layout of stages.flat()) {
      const ids = layout.spots.map(({ id }) => id);
      const scene = new MapScene(layout, { start: ids[1], fresh: ids, hasEnded: true });
      scene.sendTo(ids.at(-3));
      for (let tick = 0; tick < 240; tick++) {
        scene.tick();
        if (tick % 3 === 0) for (const { picture } of [...scene.scenery, ...scene.sprites()]) pictures.add(picture);
      }
    }
    expect([...pictures].filter((picture) => !existsSync(`gfx/${picture}.png`))).toEqual([]);
  });
});

test("whatever a player's lines say, each level has an island of its own that the arrows reach", () => {
  const number = fc.integer({ min: 1, max: 18 });
  const line = fc.oneof(
    fc.tuple(number, number, number, number).map(([a, b, c, d]) => `path: ${a}, ${b} or ${c}, ${d}`),
    fc.tuple(number, number, number).map(([a, b, c]) => `branch: ${a}, ${b} from ${c}`),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      const player = playerWith(upTo(18));
      player.describe('world: mine', ...lines);
      const layouts = layoutsOf(player.pack(), player.profile);
      const sizes = layouts.map(
        (layout) =>
          new Set([...reachedByArrows(layout, layout.spots[0])].map(({ centre }) => JSON.stringify(centre))).size,
      );
      expect(sizes.reduce((sum, size) => sum + size)).toBe(18);
    }),
    { numRuns: 15 },
  );
});

test('Ricky walks to an open room, never to a locked one, and Pip follows him', () => {
  const layout = gardenAfter(1, 2, 3, 4, 5, 8);
  const scene = new MapScene(layout, { start: '1', fresh: [], hasEnded: false });
  const feetOf = (who) => {
    const { x, y } = scene.sprites().findLast(({ picture }) => picture.startsWith(who));
    return { x: x + 10, y: y + 20 };
  };
  scene.sendTo('12');
  expect([scene.whereabouts, scene.isWalking]).toEqual(['1', false]);
  scene.sendTo('10');
  for (let tick = 0; tick < 90; tick++) {
    scene.tick();
    expect(distanceBetween(feetOf('ricky/'), feetOf('robot/'))).toBeLessThan(40);
  }
  expect([scene.isWalking, feetOf('ricky/')]).toEqual([false, layout.waypoints[10]]);
  expect(distanceBetween(feetOf('ricky/'), feetOf('robot/'))).toBeGreaterThan(12);
});

test('a solved room wakes its own piece of the garden by degrees, and no other', () => {
  const layout = gardenAfter(1);
  const scene = new MapScene(layout, { start: '1', fresh: ['1'], hasEnded: false });
  const lightAt = (...rooms) => {
    const rgba = new Uint8ClampedArray(400 * 400 * 4);
    paintWakingMask(rgba, scene.pieces);
    return rooms.map((room) => rgba[(layout.waypoints[room].y * 400 + layout.waypoints[room].x) * 4 + 3]);
  };
  expect(lightAt(1, 2)).toEqual([0, 0]);
  scene.settle();
  expect(lightAt(1, 2, 9)).toEqual([255, 0, 0]);
});

test('a secret is an oddity, with a hint from the snail, until he looks at it', () => {
  const profile = having(garden, (number) => number <= 10);
  const seen = (layout) => [layout.spots.find(({ id }) => id === '13')?.kind, ...linesOf('snail', layout, false)];
  expect(seen(gardenAfter())).toEqual([undefined, 'talk.snail-asleep']);
  expect(seen(layoutsOf(garden, profile)[0])).toEqual(['oddity', 'talk.snail-awake', 'talk.snail-hint']);
  noteFound(profile, garden, playableLevels(garden)[12]);
  expect(seen(layoutsOf(garden, profile)[0])).toEqual(['level', 'talk.snail-awake']);
});
