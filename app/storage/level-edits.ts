import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { CAMPAIGN_ID, type LevelAddress, LONGEST_PACK_NAME } from '../game/pack.ts';
import type { Folder } from './folder.ts';
import type { Library } from './library.ts';

/** Null if there is no such file. */
export function readText(folder: Folder, fileName: string): string | null {
  if ((folder.info(fileName)?.size ?? 0) > MAX_LEVEL_BYTES) throw new RangeError('it is over 1 MiB, the limit');
  const bytes = folder.read(fileName);
  return bytes ? legacyHookDecode(bytes) : null;
}

export function readLevelText(library: Library, { packId, fileName }: LevelAddress): string | null {
  return readText(library.sourceOf(packId, fileName), fileName);
}

/** Writes only over the text that the editor last saw. Otherwise it returns what is there now. */
export function writeLevelText(
  library: Library,
  address: LevelAddress,
  text: string,
  expected: string | null,
): { changedTo: string } | null {
  const folder = library.folderOf(address.packId);
  const found = readText(folder, address.fileName);
  if (found !== null && found !== expected && found !== text) return { changedTo: found };
  folder.write(address.fileName, text);
  return null;
}

/** Makes two levels change places. A shipped one becomes the player's own first. */
export function swapLevels(library: Library, packId: string, one: string, other: string): void {
  if (one === other) return;
  const folder = library.folderOf(packId);
  for (const fileName of [one, other]) {
    if (folder.info(fileName)) continue;
    const shipped = library.sourceOf(packId, fileName).read(fileName);
    if (!shipped) throw new RangeError(`${fileName} is gone`);
    folder.write(fileName, shipped);
  }
  // Still a level's name, so that a crash halfway leaves every level in sight.
  const aside = freeFileName(folder, other);
  folder.rename(one, aside);
  folder.rename(other, one);
  folder.rename(aside, other);
}

/** `fileName` itself, or another spelling of the same level's name. */
export function freeFileName(folder: Folder, fileName: string): string {
  return folder.info(fileName) ? freeFileName(folder, `${fileName}.txt`) : fileName;
}

/** The name of a pack that does not exist yet, as close to `wanted` as every system's file names allow. */
export function freePackName(library: Library, wanted: string): string {
  const allowed = [
    ...wanted
      .normalize()
      .replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')
      .replace(/^[. ]+/, ''),
  ].slice(0, LONGEST_PACK_NAME);
  const tidy = allowed.join('').replace(/[. ]+$/, '') || 'Pack';
  const name = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(tidy) ? `Pack ${tidy}` : tidy;
  // Windows and macOS do not tell these spellings apart.
  const folded = (each: string): string => each.normalize().toLowerCase();
  const taken = new Set([CAMPAIGN_ID, ...library.own.folderNames(), ...library.own.fileNames()].map(folded));
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} ${copy}`;
    if (!taken.has(folded(candidate))) return candidate;
  }
}
