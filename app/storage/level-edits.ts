import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { digestOf } from '../game/level-id.ts';
import { type ChosenLevel, chosenIn, findChosen, nextFileName, OPENED_ID, type PackFile } from '../game/pack.ts';
import { t } from '../text/catalogue.ts';
import { storedName } from '../text/default-names.ts';
import { withLookOfPack } from '../workshop/level-editing.ts';
import { withLevelAdded, withLevelRemoved, withLevelsRenumbered } from '../workshop/path-editing.ts';
import { closeCampaignGap } from './campaign-gap.ts';
import { freeFileName } from './file-names.ts';
import type { Folder } from './folder.ts';
import { parseLevelFile } from './level-bytes.ts';
import type { Library, LocatedPack } from './library.ts';
import { editPackFile } from './pack-file.ts';
import type { PackLocation } from './pack-locations.ts';
import { decodeText, encodeText, readTextBytes } from './text-files.ts';

/** The pack for imported levels, and for copies of levels whose own pack cannot be changed. */
const IMPORTED_FOLDER = storedName('pack.imported');

type Renaming = readonly [name: string, newName: string];

interface Found extends LocatedPack {
  readonly file: PackFile;
}

/** Every action finds its level through this, so it can never act on another level that has taken the file's name. */
function find(library: Library, chosen: ChosenLevel, opened: LocatedPack = library.open(chosen.packId)): Found {
  const file = findChosen(opened.pack, chosen);
  if (!file) throw new RangeError(t('cause.level-gone'));
  return { ...opened, file };
}

function ownFolder({ location }: LocatedPack): Folder {
  if (!location.own) throw new RangeError(t('cause.not-your-pack'));
  return location.own;
}

export function folderHolding({ own, shipped }: PackLocation, { isShipped }: PackFile): Folder {
  return ((isShipped ? undefined : own) ?? shipped) as Folder;
}

function bytesOf(location: PackLocation, file: PackFile): Uint8Array {
  const bytes = readTextBytes(folderHolding(location, file), file.fileName);
  if (!bytes) throw new RangeError(t('cause.level-gone'));
  return bytes;
}

/** The levels of a pack that cannot be changed are copied to another, which has a look of its own. */
function bytesOfCopy({ pack, location, file }: Found): Uint8Array {
  const bytes = bytesOf(location, file);
  if (!pack.isReadOnly || pack.id === OPENED_ID) return bytes;
  const { text } = decodeText(bytes);
  const copy = withLookOfPack(text, file);
  return copy === text ? bytes : encodeText(copy);
}

function writeLevel(library: Library, opened: LocatedPack, fileName: string, bytes: Uint8Array): ChosenLevel {
  ownFolder(opened).write(fileName, bytes);
  return chosenIn(library.readPack(opened.pack.id), { fileName, digest: digestOf(decodeText(bytes).text) });
}

/** Keeps the paths, branches and secrets of pack.txt in step with a change to the levels of `opened`. */
function editPaths(opened: LocatedPack, edit: (text: string, numbers: readonly number[]) => string): void {
  if (opened.location.text.paths.length === 0) return;
  const numbers = opened.pack.files.flatMap(({ number }) => number ?? []);
  editPackFile(ownFolder(opened), (text) => edit(text, numbers));
}

export function readLevelText(library: Library, chosen: ChosenLevel): string {
  const { location, file } = find(library, chosen);
  return decodeText(bytesOf(location, file)).text;
}

/** Writes over the chosen level, wherever it stands now. It writes nothing and returns null if that has changed. */
export function replaceLevel(library: Library, chosen: ChosenLevel, text: string): ChosenLevel | null {
  const [bytes, opened] = [encodeText(text), library.open(chosen.packId)];
  const file = findChosen(opened.pack, chosen);
  return file ? writeLevel(library, opened, file.fileName, bytes) : null;
}

/** It never replaces a level: if the number of `wantedName` is taken, it goes at the end. */
export function addLevel(library: Library, packId: string, bytes: Uint8Array, wantedName = ''): ChosenLevel {
  const opened = library.open(packId);
  const { files, problem, isReadOnly } = opened.pack;
  if (isReadOnly) return importLevel(library, bytes);
  if (problem) throw new RangeError(t('cause.pack-unreadable'));

  const [wanted, taken] = [levelNumberOf(wantedName), files.flatMap(({ number }) => number ?? [])];
  const fileName = wanted === null || taken.includes(wanted) ? nextFileName(opened.pack) : wantedName;
  if (taken.length >= MAX_PACK_LEVELS) {
    throw new RangeError(t('cause.pack-full', { limit: MAX_PACK_LEVELS }));
  }
  const added = levelNumberOf(fileName);
  if (added === null) {
    throw new RangeError(t('cause.no-number-left'));
  }
  const chosen = writeLevel(library, opened, freeFileName(ownFolder(opened), fileName), bytes);
  editPaths(opened, (text, numbers) => withLevelAdded(text, numbers, added));
  return chosen;
}

/** Adds a level to the Imported pack, unless the same level is there already. */
export function importLevel(library: Library, bytes: Uint8Array): ChosenLevel {
  const pack = library.readPack(library.packInFolder(IMPORTED_FOLDER) ?? library.addPack(IMPORTED_FOLDER, new Map()));
  const { level } = parseLevelFile(bytes);
  const same = level && pack.files.find((file) => JSON.stringify(file.level) === JSON.stringify(level));
  return same ? chosenIn(pack, same) : addLevel(library, pack.id, bytes);
}

export function duplicateLevel(library: Library, chosen: ChosenLevel): ChosenLevel {
  return addLevel(library, chosen.packId, bytesOfCopy(find(library, chosen)));
}

/** Copies the level into the player's folder if it is not there, so that it can be edited. */
export function ownLevel(library: Library, chosen: ChosenLevel): ChosenLevel {
  const found = find(library, chosen);
  const { pack, location, file } = found;
  if (pack.isReadOnly) return importLevel(library, bytesOfCopy(found));
  return file.isShipped ? writeLevel(library, found, file.fileName, bytesOf(location, file)) : chosenIn(pack, file);
}

/**
 * Puts a level in another's place, and returns where it now is. Those between move up by one, so the pack keeps its file
 * names. Shipped ones become the player's own first.
 */
export function moveLevel(library: Library, one: ChosenLevel, other: ChosenLevel): ChosenLevel {
  const opened = library.open(one.packId);
  const [folder, from, to] = [ownFolder(opened), find(library, one, opened).file, find(library, other, opened).file];
  if (from === to) return chosenIn(opened.pack, from);
  const { files } = opened.pack;
  const [start, end] = [files.indexOf(from), files.indexOf(to)];
  const passed = start < end ? files.slice(start + 1, end + 1) : files.slice(end, start).reverse();
  for (const file of [from, ...passed]) if (file.isShipped) folder.write(file.fileName, bytesOf(opened.location, file));
  // The temporary name is a level's name too, so a crash halfway hides no level.
  const aside = freeFileName(folder, to.fileName);
  renameAll(folder, [
    [from.fileName, aside],
    ...passed.map(({ fileName }, index): Renaming => [fileName, (passed[index - 1] ?? from).fileName]),
    [aside, to.fileName],
  ]);
  const ring = [from, ...passed].map(({ number }) => number ?? 0);
  const moves = new Map(ring.map((number, index) => [number, ring.at(index - 1) as number]));
  // Where two files share a number, there is no telling which of them a line means.
  if (moves.size === ring.length && !moves.has(0)) {
    editPaths(opened, (text, numbers) => withLevelsRenumbered(text, numbers, moves));
  }
  return chosenIn(opened.pack, { fileName: to.fileName, digest: from.digest });
}

/** All or none, since on Windows any one of the files may be held by another program. */
function renameAll(folder: Folder, renamings: readonly Renaming[]): void {
  for (const [done, [name, newName]] of renamings.entries()) {
    try {
      folder.rename(name, newName);
    } catch (error) {
      for (const [before, after] of renamings.slice(0, done).reverse()) folder.rename(after, before);
      throw error;
    }
  }
}

export async function trashLevel(library: Library, chosen: ChosenLevel): Promise<void> {
  const found = find(library, chosen);
  await ownFolder(found).trash(found.file.fileName);
  if (found.location.shipped) closeCampaignGap(library, found.file);
  const { number } = found.file;
  if (
    found.pack.graph &&
    number !== null &&
    !library.readPack(chosen.packId).files.some((file) => file.number === number)
  ) {
    editPaths(found, (text, numbers) => withLevelRemoved(text, numbers, number));
  }
}
