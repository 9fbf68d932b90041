import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { indexedPng } from '../../scripts/indexed-png.ts';

test('a sheet with a palette has the very same pixels, and one with too many colours gets none', () => {
  const key = PNG.sync.read(readFileSync('gfx/key.png'));
  expect(PNG.sync.read(indexedPng(key)).data).toEqual(key.data);
  for (let pixel = 0; pixel < 257; pixel++) key.data.writeUInt32BE(pixel, pixel * 4);
  expect(indexedPng(key)).toBeUndefined();
});
