import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bundleFileOf, PAGE_URL } from '../../app/desktop/app-url.ts';

const BUNDLE = resolve('/game/dist/renderer');

test.each([
  [PAGE_URL, 'index.html'],
  ['ricky://game/assets/main.js?v=1#top', 'assets/main.js'],
  ['ricky://game/../desktop/main.cjs', 'desktop/main.cjs'],
  ['ricky://game/%2e%2e/desktop/main.cjs', 'desktop/main.cjs'],
  ['ricky://game/..%2fdesktop%2fmain.cjs', '..%2fdesktop%2fmain.cjs'],
])('%s names a file inside the bundle', (url, file) => {
  expect(bundleFileOf(url, BUNDLE)).toBe(join(BUNDLE, file));
});

test.each([
  '',
  'index.html',
  'ricky://game',
  'ricky://game:1/index.html',
  'ricky://game@other/index.html',
  'file:///index.html',
])('%j names nothing', (url) => {
  expect(bundleFileOf(url, BUNDLE)).toBeUndefined();
});
