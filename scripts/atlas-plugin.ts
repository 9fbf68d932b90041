import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import potpack from 'potpack';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:atlas/';
/** Each of these folders of gfx/ is an atlas that loads with its game. The rest is the atlas `ricky`. */
const ARCADE_FOLDERS = ['roll', 'tabletop', 'proximity', 'snakes'];
/** Keeps a neighbour's pixels from bleeding in at a picture's edge. */
const GUTTER_PX = 1;

/** Packs the named pictures of gfx/ together, so that a game starts with a single decode and draws in one batch. */
export function atlasPlugin(gfxFolder: string): Plugin {
  const atlasOf = (path: string): string => ARCADE_FOLDERS.find((folder) => path.startsWith(`${folder}/`)) ?? 'ricky';
  return {
    name: 'atlas',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const atlasName = id.slice(PREFIX.length + 1);
      const pictures = readdirSync(gfxFolder, { recursive: true, encoding: 'utf8' })
        .map((path) => path.replaceAll('\\', '/'))
        .filter((path) => path.endsWith('.png') && path !== 'icon.png' && atlasOf(path) === atlasName)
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
      const url = `atlas-${atlasName}.png`;
      this.emitFile({ type: 'asset', fileName: url, source });
      const frames = pictures.map(({ name, png, x, y }) => [name, [x, y, png.width, png.height]]);
      return `export default ${JSON.stringify({ url, frames: Object.fromEntries(frames) })};`;
    },
  };
}
