import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { packedModule } from './packed-module.ts';

const ID = 'virtual:shipped-levels';

/** The web page's copy of levels/. Grids repeat themselves, so they pack to a fifth of their size. */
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
      return packedModule(Object.fromEntries(files));
    },
  };
}
