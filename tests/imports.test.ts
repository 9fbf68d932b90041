import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const RULES = ['app/game/', 'app/solver/', 'app/picture/', 'app/profile/', 'app/workshop/', 'app/arcade/'];
const PURE_PACKAGES = ['pure-rand/', 'crc-32', 'zod/', 'fastest-levenshtein'];
const GAME = ['app/game/', ...PURE_PACKAGES];
const FILES = ['app/storage/', 'node:', '@exodus/bytes/'];
const PAGE = [...RULES, ...PURE_PACKAGES, 'renderer/', 'preact', '@preact/', '@fontsource/', 'virtual:atlas/'];

/** What the files in each place may import, by how their paths begin. The first place that fits a file is its own. */
const MAY_IMPORT = {
  'app/game/': GAME,
  'app/solver/': GAME,
  'app/picture/': GAME,
  'app/profile/': GAME,
  'app/workshop/': [...GAME, 'app/solver/', 'app/picture/'],
  'app/arcade/roll/': GAME,
  'app/arcade/tabletop/': GAME,
  'app/arcade/proximity/': [...GAME, 'app/arcade/tabletop/'],
  'app/arcade/snakes/': [...GAME, 'app/arcade/tabletop/', 'app/picture/'],
  'app/storage/': [...GAME, ...FILES, 'app/profile/', 'atomically', 'chokidar', 'fflate'],
  'app/desktop/': [...GAME, ...FILES, 'app/profile/', 'electron'],
  'app/cli/': [...RULES, ...FILES, 'commander', 'pngjs', 'package.json'],
  'renderer/assets/': [...PAGE, 'pixi.js'],
  'renderer/audio/': [...PAGE, 'howler'],
  // In a browser the page is its own host.
  'renderer/web/': [...PAGE, 'app/desktop/', 'app/storage/', '@exodus/bytes/', 'fflate'],
  'renderer/': [...PAGE, 'app/desktop/bridge.ts', 'app/storage/opened-file.ts', '#platform'],
};

const imports = ['app', 'renderer']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll('\\', '/')}`))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(\bfrom |^import |\bimport\()'([^']+)'/gm)].map(([, how, name]) => ({
      from: file,
      to: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
      isLazy: how === 'import(',
    })),
  );

const listed = (some) => some.map(({ from, to }) => `${from} imports ${to}`);
const between = (importers, imported) => imports.filter(({ from, to }) => importers.test(from) && imported.test(to));

test('every import points the way that the layers do', () => {
  const isAllowed = ({ from, to }) => {
    const place = Object.keys(MAY_IMPORT).find((each) => from.startsWith(each));
    return place !== undefined && [place, ...MAY_IMPORT[place]].some((each) => to.startsWith(each));
  };
  expect(between(/^app\/solver\//, /^app\/game\//).length).toBeGreaterThan(0);
  expect(listed(imports.filter((each) => !isAllowed(each)))).toEqual([]);
});

test('elements know no control, and a handler knows neither the controller nor another handler', () => {
  expect(listed(between(/game\/elements\//, /game\/control\//))).toEqual([]);
  expect(listed(between(/game\/control\/.*-handler/, /-handler|game-controller/))).toEqual([]);
});

test("the arcade's code loads only when one of its games is chosen", () => {
  const arcade = /^(app\/arcade|renderer\/(roll|tabletop|proximity|snakes))\//;
  const fromOutside = between(/^renderer\//, arcade).filter(({ from }) => !arcade.test(from));
  expect(fromOutside.length).toBeGreaterThan(0);
  expect(listed(fromOutside.filter(({ isLazy }) => !isLazy))).toEqual([]);
});
