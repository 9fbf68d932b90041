import { isTextFile, levelNumberOf } from '../game/formats/pack-order.ts';
import { LONGEST_PACK_NAME } from '../game/pack.ts';
import type { Folder } from './folder.ts';

export const CONFIG_FILE = 'game.config';
const LONGEST_FILE_NAME = 60;

/** A level, a text that travels with its pack, or the board of Snakes & Ladders. */
export function isGameFile(fileName: string): boolean {
  return levelNumberOf(fileName) !== null || isTextFile(fileName) || fileName === CONFIG_FILE;
}

/** As close to `wanted` as every system's file names allow, and never hidden. */
export function safeName(wanted: string, longest: number = LONGEST_PACK_NAME): string {
  const allowed = wanted
    .normalize()
    .replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')
    .replace(/^[. ]+/, '');
  const tidy =
    [...allowed]
      .slice(0, longest)
      .join('')
      .replace(/[. ]+$/, '') || 'Pack';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(tidy) ? `Pack ${tidy}` : tidy;
}

/** Windows and macOS do not tell these spellings apart. */
export function caseFolded(name: string): string {
  return name.normalize().toLowerCase();
}

/** `name`, or else the first of `name 2`, `name 3`, … that is not `taken`, which holds folded names. */
export function numberedName(name: string, taken: ReadonlySet<string>): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} ${copy}`;
    if (!taken.has(caseFolded(candidate))) return candidate;
  }
}

/** Files from elsewhere can have names that a folder on Windows or macOS cannot hold, or cannot tell apart. */
export function withDistinctNames(
  given: Iterable<readonly [fileName: string, bytes: Uint8Array]>,
): Map<string, Uint8Array> {
  const [files, taken] = [new Map<string, Uint8Array>(), new Set<string>()];
  for (const [fileName, bytes] of given) {
    let name = safeName(fileName, LONGEST_FILE_NAME);
    if (!isGameFile(name)) name += '.txt';
    while (taken.has(caseFolded(name))) name += '.txt';
    taken.add(caseFolded(name));
    files.set(name, bytes);
  }
  return files;
}

export function freeFolderName(parent: Folder, wanted: string): string {
  return numberedName(safeName(wanted), new Set([...parent.folderNames(), ...parent.fileNames()].map(caseFolded)));
}

/** `fileName` itself, or another spelling of the same level's name. */
export function freeFileName(folder: Folder, fileName: string): string {
  return folder.info(fileName) ? freeFileName(folder, `${fileName}.txt`) : fileName;
}
