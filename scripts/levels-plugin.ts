import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';

const ID = 'virtual:shipped-levels';

/** The web page's copy of levels/, as deflated JSON in base 64. Grids repeat themselves, so that is a fifth of their size. */
export function levelsPlugin(levelsFolder: string): Plugin {
  return {
    name: 'shipped-levels',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const files = readdirSync(levelsFolder, { recursive: true, encoding: 'utf8' })
        .filter((path) => path.endsWith('.txt'))
        .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(levelsFolder, path), 'utf8')])
        .sort();
      const packed = deflateRawSync(JSON.stringify(Object.fromEntries(files)), { level: 9 });
      return `export default '${packed.toString('base64')}';`;
    },
  };
}
