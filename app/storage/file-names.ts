import { LONGEST_PACK_NAME } from '../game/pack.ts';
import type { Folder } from './folder.ts';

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
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** `name`, or else the first of `name 2`, `name 3`, … that is not `taken`, which holds folded names. */
export function numberedName(name: string, taken: ReadonlySet<string>): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} ${copy}`;
    if (!taken.has(folded(candidate))) return candidate;
  }
}

export function freeFolderName(parent: Folder, wanted: string): string {
  return numberedName(safeName(wanted), new Set([...parent.folderNames(), ...parent.fileNames()].map(folded)));
}

/** `fileName` itself, or another spelling of the same level's name. */
export function freeFileName(folder: Folder, fileName: string): string {
  return folder.info(fileName) ? freeFileName(folder, `${fileName}.txt`) : fileName;
}
