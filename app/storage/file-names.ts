import { isTextFile, levelNumberOf } from '../game/formats/pack-order.ts';
import { LONGEST_PACK_NAME } from '../game/pack.ts';
import type { Folder } from './folder.ts';

export const CONFIG_FILE = 'game.config';
const LONGEST_FILE_NAME = 60;
/** Windows keeps these for devices, whatever extension follows. */
const DEVICE_NAME = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** A level, a text that travels with its pack, a spreadsheet that may be a level, or a board of Snakes & Ladders. */
export function isGameFile(fileName: string): boolean {
  return levelNumberOf(fileName) !== null || isTextFile(fileName) || /^[^.~].*\.(csv|tsv|config)$/is.test(fileName);
}

/** The names that atomically and `temporaryName` give to what is still being written. */
export function isTemporaryName(name: string): boolean {
  return /\.tmp-\d{10}[\da-f]{6}$|^\.unfinished-[\da-f-]{36}$/.test(name);
}

/** What macOS, Windows and the game itself leave in folders. None of it is the player's work. */
export function isSystemClutter(name: string): boolean {
  return /^(\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini)$/is.test(name) || isTemporaryName(name);
}

export function isHiddenName(name: string): boolean {
  return name.startsWith('.') || isSystemClutter(name);
}

/** For showing a name that is not UTF-8. Each byte that could not be decoded becomes a question mark. */
export function readableName(name: string): string {
  return name.replace(/\p{Cs}/gu, '?');
}

export function isAllowedOnWindows(name: string): boolean {
  return !DEVICE_NAME.test(name) && !/[<>:"|?*]|[. ]$/.test(name);
}

/** As close to `wanted` as every system's file names allow, and never hidden. */
export function safeName(wanted: string, longest: number = LONGEST_PACK_NAME): string {
  const allowed = wanted
    .normalize()
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}]/gu, ' ')
    .replace(/^[. ]+/, '');
  const tidy =
    [...allowed]
      .slice(0, longest)
      .join('')
      .replace(/[. ]+$/, '') || 'Pack';
  return DEVICE_NAME.test(tidy) ? `Pack ${tidy}` : tidy;
}

/** As `safeName`, but a long name keeps its extension. */
export function safeFileName(wanted: string): string {
  const [, stem = '', extension = ''] = /^(.+?)(\.\w{1,6})?$/s.exec(wanted) ?? [];
  return safeName(stem, LONGEST_FILE_NAME) + extension;
}

/** For comparing names as Windows and macOS do, whatever their letter case and Unicode form. */
export function caseFolded(name: string): string {
  return name.normalize().toLowerCase();
}

/** `name`, or else the first of `name 2`, `name 3`, … that is not `taken`, which holds case-folded names. */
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
    let name = safeFileName(fileName);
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

/** `fileName` if it is free. Otherwise `.txt` is added, which leaves the level's number the same. */
export function freeFileName(folder: Folder, fileName: string): string {
  return folder.info(fileName) ? freeFileName(folder, `${fileName}.txt`) : fileName;
}
