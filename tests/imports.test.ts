import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder may import those above it and those on its own line. */
const LAYERS = [
  ['app/text'],
  ['app/game'],
  ['app/picture'],
  ['app/profile'],
  ['app/solver'],
  ['app/generator'],
  ['app/play'],
  ['app/workshop'],
  ['app/arcade'],
  ['app/storage'],
  ['app/host'],
  ['app/desktop', 'app/cli'],
  ['renderer/host', 'renderer/input', 'renderer/audio', 'renderer/assets', 'renderer/workers', 'renderer/text'],
  ['renderer/shell'],
  ['renderer/board', 'renderer/story'],
  ['renderer/play', 'renderer/scores', 'renderer/watch', 'renderer/workshop', 'renderer/settings'],
  ['renderer/arcade', 'renderer/puzzles'],
  ['renderer/menus', 'renderer/web'],
  ['renderer', 'renderer/exported'],
];

const ANYWHERE = ['pure-rand/', 'crc-32', 'zod/', 'fastest-levenshtein', '@noble/hashes/'];
const BYTES = ['@exodus/bytes/', 'fflate'];
const PAGE = ['preact', '@preact/', 'virtual:atlas/'];

/** What else each folder may import, by how its name begins. */
const OUTSIDE = {
  'app/text': ['intl-messageformat', 'locales/'],
  'app/game': ['gfx/worlds.json'],
  'app/storage': [...BYTES, 'node:', 'atomically', 'stubborn-fs', 'chokidar', 'magic-bytes.js', '@zip.js/'],
  'app/host': [...BYTES, 'magic-bytes.js'],
  'app/desktop': ['node:', 'electron'],
  'app/cli': [...BYTES, 'node:', 'commander', 'pngjs', 'package.json'],
  'renderer/host': ['#platform'],
  'renderer/assets': ['pixi.js'],
  'renderer/workers': ['@tanstack/query-core'],
  'renderer/audio': ['howler', 'ogv/'],
  'renderer/web': [...BYTES, 'idb', 'workbox-', 'virtual:shipped-levels'],
  renderer: ['@fontsource/'],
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

const folderOf = (file) => /^(app|renderer)(\/[\w-]+(?=\/))?/.exec(file)?.[0];
const layerOf = (file) => LAYERS.findIndex((line) => line.includes(folderOf(file)));
const inside = imports.filter(({ to }) => folderOf(to));

test('every import points the way that the layers do', () => {
  expect(listed(inside.filter(({ from, to }) => layerOf(to) < 0 || layerOf(to) > layerOf(from)))).toEqual([]);
  expect(listed(between(/^renderer\//, /^app\/(desktop|cli)\//))).toEqual([]);
  expect(between(/^app\/solver\//, /^app\/game\//).length).toBeGreaterThan(0);
});

test('no two folders import each other, however far round', () => {
  const placeOf = (file) => /^\w+\/arcade\/\w+(?=\/)/.exec(file)?.[0] ?? folderOf(file);
  let edges = inside.map(({ from, to }) => [placeOf(from), placeOf(to)]).filter(([from, to]) => from !== to);
  expect(edges.length).toBeGreaterThan(0);
  // What is left, once the folders that import none of the others have been peeled away, goes round in a circle.
  for (let before = 0; before !== edges.length; ) {
    before = edges.length;
    const importers = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => importers.has(to));
  }
  expect([...new Set(edges.map((edge) => edge.join(' imports ')))]).toEqual([]);
});

test('a library is used only where it belongs, and the rules use none that touches the world', () => {
  const isAllowed = ({ from, to }) =>
    [...ANYWHERE, ...(from.startsWith('renderer/') ? PAGE : []), ...(OUTSIDE[folderOf(from)] ?? [])].some((each) =>
      to.startsWith(each),
    );
  expect(listed(imports.filter((each) => !folderOf(each.to) && !isAllowed(each)))).toEqual([]);
});

test('elements know no control, and a handler knows neither the controller nor another handler', () => {
  expect(listed(between(/game\/elements\//, /game\/control\//))).toEqual([]);
  expect(listed(between(/game\/control\/.*-handler/, /-handler|game-controller/))).toEqual([]);
});

test("the arcade's code loads only when one of its games is chosen", () => {
  const arcade = /^(app|renderer)\/arcade\/\w+\//;
  const fromOutside = between(/^renderer\//, arcade).filter(({ from }) => !arcade.test(from));
  expect(fromOutside.length).toBeGreaterThan(0);
  expect(listed(fromOutside.filter(({ isLazy }) => !isLazy))).toEqual([]);
});

test("the cache of the solver's answers loads only with the first question", () => {
  const importers = between(/./, /solver-cache/);
  expect(importers.length).toBeGreaterThan(0);
  expect(listed(importers.filter(({ isLazy }) => !isLazy))).toEqual([]);
});
