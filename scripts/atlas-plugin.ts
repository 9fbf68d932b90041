import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import potpack from 'potpack';
import type { Plugin } from 'vite';

const MODULE = 'virtual:atlas';
/** Keeps a neighbour's pixels from bleeding in at a picture's edge. */
const GUTTER_PX = 1;

/** Packs the named pictures of gfx/ into one, so that the game starts with a single decode and draws in one batch. */
export function atlasPlugin(gfxFolder: string): Plugin {
  return {
    name: 'atlas',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const pictures = readdirSync(gfxFolder, { recursive: true, encoding: 'utf8' })
        .map((path) => path.replaceAll('\\', '/'))
        .filter((path) => path.endsWith('.png') && path !== 'icon.png' && !path.startsWith('ui/'))
        .sort()
        .map((path) => {
          const png = PNG.sync.read(readFileSync(join(gfxFolder, path)));
          return { name: path.slice(0, -4), png, x: 0, y: 0, w: png.width + GUTTER_PX, h: png.height + GUTTER_PX };
        });
      const { w: width, h: height } = potpack(pictures);
      const atlas = new PNG({ width, height });
      for (const { png, x, y } of pictures) PNG.bitblt(png, atlas, 0, 0, png.width, png.height, x, y);

      // Unfiltered rows suit flat pixel art: smaller, and quicker to decode.
      const source = PNG.sync.write(atlas, { filterType: 0, deflateStrategy: 0, deflateLevel: 6 });
      this.emitFile({ type: 'asset', fileName: 'atlas.png', source });
      this.emitFile({ type: 'asset', fileName: 'icon.png', source: readFileSync(join(gfxFolder, 'icon.png')) });
      const frames = pictures.map(({ name, png, x, y }) => [name, [x, y, png.width, png.height]]);
      return `export const frames = ${JSON.stringify(Object.fromEntries(frames))};`;
    },
  };
}
