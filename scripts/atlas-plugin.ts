import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import potpack from 'potpack';
import type { Plugin } from 'vite';
import type { Sheet } from '../app/game/exported-game.ts';
import { WORLDS } from '../app/game/worlds.ts';
import { indexedPng } from './indexed-png.ts';
import { packedModule } from './packed-module.ts';

const PREFIX = 'virtual:atlas/';
/** Each of these folders of gfx/ is an atlas that loads with its game. The rest is the atlas `ricky`. */
const ARCADE_FOLDERS = ['roll', 'tabletop', 'proximity', 'snakes'];
/** Keeps a neighbour's pixels from bleeding in at a picture's edge. */
const GUTTER_PX = 1;
/** A world, an outfit or a map has a sheet of its own, and so has each whole scene, so that only those in use are fetched. */
const LAZY_SHEET = new RegExp(`^(story/.*|[^/]+/background-.*|(outfits|map)/[^/]+/|(${WORLDS.join('|')})/)`);

interface NamedPicture {
  readonly name: string;
  readonly png: PNG;
}

interface PackedSheet {
  readonly sheet: Sheet;
  readonly source: Buffer;
}

const packed = new Map<string, PackedSheet[]>();

/** Packs the named pictures of gfx/ into sheets, so that a game starts with few decodes and draws in one batch. */
export function atlasPlugin(gfxFolder: string): Plugin {
  return {
    name: 'atlas',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const sheets = atlasOf(gfxFolder, id.slice(PREFIX.length + 1));
      for (const { sheet, source } of sheets) this.emitFile({ type: 'asset', fileName: sheet.url, source });
      const atlas = sheets.map(({ sheet }) => sheet);
      return this.environment.config.mode === 'web' ? packedModule(atlas) : `export default ${JSON.stringify(atlas)};`;
    },
  };
}

/** Each atlas is packed once in a build. */
export function atlasOf(gfxFolder: string, atlasName: string): PackedSheet[] {
  const sheets = packed.get(atlasName) ?? packAtlas(gfxFolder, atlasName);
  packed.set(atlasName, sheets);
  return sheets;
}

function packAtlas(gfxFolder: string, atlasName: string): PackedSheet[] {
  const homeOf = (path: string): string => ARCADE_FOLDERS.find((folder) => path.startsWith(`${folder}/`)) ?? 'ricky';
  const pictures = readdirSync(gfxFolder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.png') && path !== 'icon.png' && homeOf(path) === atlasName)
    .sort()
    .map((path) => ({ name: path.slice(0, -4), png: PNG.sync.read(readFileSync(join(gfxFolder, path))) }));

  const groups = new Map<string, NamedPicture[]>();
  for (const picture of pictures) {
    const sheet = (atlasName === 'ricky' && LAZY_SHEET.exec(picture.name)?.[0]) || '';
    groups.set(sheet, [...(groups.get(sheet) ?? []), picture]);
  }
  return [...groups].map(([name, group]) => {
    const { source, frames } = pack(group);
    // By its content, so that a page can never be given another version's sheet.
    const digest = createHash('sha256').update(source).digest('hex').slice(0, 8);
    const url = `${['atlas', atlasName, ...name.split('/').filter(Boolean)].join('-')}.${digest}.png`;
    return { sheet: { url, isLazy: name !== '', frames }, source };
  });
}

function pack(pictures: readonly NamedPicture[]): { source: Buffer; frames: Sheet['frames'] } {
  const boxes = pictures.map(({ name, png }) => ({
    name,
    png,
    x: 0,
    y: 0,
    w: png.width + GUTTER_PX,
    h: png.height + GUTTER_PX,
  }));
  const { w: width, h: height } = potpack(boxes);
  const sheet = new PNG({ width, height });
  for (const { png, x, y } of boxes) PNG.bitblt(png, sheet, 0, 0, png.width, png.height, x, y);
  return {
    // Unfiltered rows suit flat pixel art: smaller, and quicker to decode.
    source: indexedPng(sheet) ?? PNG.sync.write(sheet, { filterType: 0, deflateStrategy: 0, deflateLevel: 6 }),
    frames: Object.fromEntries(boxes.map(({ name, png, x, y }) => [name, [x, y, png.width, png.height] as const])),
  };
}
