import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const subsetFont: (font: Buffer, text: string, options: object) => Promise<Buffer> = require('subset-font');

const WHOLE =
  '@fontsource/fusion-pixel-10px-proportional-sc/files/fusion-pixel-10px-proportional-sc-latin-400-normal.woff2';
/** The name and the range that fonts.css gives it. */
const PART = { name: 'small-font-alphabets.woff2', end: 0x2200 };
/** All that the font says of itself, its licence included. */
const NAME_IDS = Array.from({ length: 26 }, (_, id) => id);

/** Cuts the small font's alphabets from its Chinese, so that most players never fetch that. */
export function fontPlugin(cacheFolder: string): Plugin {
  const path = join(cacheFolder, PART.name);
  return {
    name: 'small-font',
    async config() {
      const text = String.fromCharCode(...Array(PART.end).keys());
      const options = { targetFormat: 'woff2', preserveNameIds: NAME_IDS };
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await subsetFont(readFileSync(require.resolve(WHOLE)), text, options));
      return { resolve: { alias: { [PART.name]: path } } };
    },
    apply: (_, { command }) => command === 'build',
  };
}
