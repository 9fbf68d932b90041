import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const subsetFont: (font: Buffer, text: string, options: object) => Promise<Buffer> = require('subset-font');

const WHOLE =
  '@fontsource/fusion-pixel-10px-proportional-sc/files/fusion-pixel-10px-proportional-sc-latin-400-normal.woff2';
/** Where fonts.css ends the alphabets' range. */
const END_OF_ALPHABETS = 0x2200;
/** All that the font says of itself, its licence included. */
const NAME_IDS = Array.from({ length: 26 }, (_, id) => id);

/** Cuts the small font into the parts that fonts.css names, so that few players ever fetch the whole of it. */
export function fontPlugin(localesFolder: string, cacheFolder: string): Plugin {
  return {
    name: 'small-font',
    async config() {
      const ours = charactersIn(localesFolder);
      const parts = {
        'small-font-alphabets.woff2': Array.from({ length: END_OF_ALPHABETS }, (_, code) => String.fromCharCode(code)),
        'small-font-our-chinese.woff2': [...ours],
        'small-font-common-chinese.woff2': commonChinese().filter((character) => !ours.has(character)),
      };
      const alias: Record<string, string> = {};
      for (const [name, characters] of Object.entries(parts))
        alias[name] = await cut(name, characters.join(''), cacheFolder);
      return { resolve: { alias } };
    },
    apply: (_, { command }) => command === 'build',
  };
}

/** The path of a font with only these characters. */
async function cut(name: string, text: string, cacheFolder: string): Promise<string> {
  const whole = readFileSync(require.resolve(WHOLE));
  const folder = join(cacheFolder, createHash('sha256').update(whole).update(text).digest('hex').slice(0, 16));
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, await subsetFont(whole, text, { targetFormat: 'woff2', preserveNameIds: NAME_IDS }));
  renameSync(`${path}.part`, path);
  return path;
}

/** Those past the alphabets, in every catalogue and in the list of languages. */
function charactersIn(localesFolder: string): Set<string> {
  const texts = readdirSync(localesFolder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.json'))
    .map((path) => readFileSync(join(localesFolder, path), 'utf8'));
  const all = [...texts, readFileSync(new URL('../app/text/languages.ts', import.meta.url), 'utf8')].join('');
  return new Set([...all].filter((character) => character.charCodeAt(0) >= END_OF_ALPHABETS).sort());
}

/** GB 2312's punctuation, and its first level: the 3,755 characters of everyday writing. */
function commonChinese(): string[] {
  const rows = [0xa1, 0xa3, ...Array.from({ length: 40 }, (_, row) => 0xb0 + row)];
  const bytes = rows.flatMap((row) => Array.from({ length: 94 }, (_, cell) => [row, 0xa1 + cell]).flat());
  return [...new TextDecoder('gbk').decode(Uint8Array.from(bytes))];
}
