import { PACK_FILE, parsePackText } from '../game/formats/pack-text.ts';
import { hasError } from '../game/formats/problem.ts';
import { UNMADE_PACK_ID } from '../game/pack.ts';
import { t } from '../text/catalogue.ts';
import { storedName } from '../text/default-names.ts';
import { editedPackText, type PackDetails, textOfPaths, typedPathsIn } from '../workshop/pack-editing.ts';
import { caseFolded, freeFolderName, isSystemClutter, safeName } from './file-names.ts';
import type { Folder } from './folder.ts';
import { savingProblems } from './level-bytes.ts';
import type { Library } from './library.ts';
import { packFileIn } from './pack-file.ts';
import type { FoundFolder } from './pack-ids.ts';
import { shownTitle } from './pack-locations.ts';
import { decodeText, encodeText, type FileText, readText } from './text-files.ts';

/** Where a new level goes while a shipped pack is chosen. */
export const FIRST_FOLDER = storedName('workshop.my-levels');

export interface ReadDetails {
  readonly details: PackDetails;
  readonly isUnicode: boolean;
}

function ownPack(library: Library, packId: string): FoundFolder {
  const found = library.locations().find(({ id }) => id === packId)?.found;
  if (!found) throw new RangeError(t('cause.not-own-pack'));
  return found;
}

function packTextIn(folder: Folder): FileText & { readonly fileName: string } {
  const fileName = packFileIn(folder) ?? PACK_FILE;
  const file = readText(folder, fileName) ?? decodeText(new Uint8Array());
  if (file.text && hasError(savingProblems(file))) throw new RangeError(t('cause.not-plain-text'));
  return { ...file, fileName };
}

export function readDetails(library: Library, packId: string): ReadDetails {
  const { folder, folderName } = ownPack(library, packId);
  const { text, isUnicode } = packTextIn(folder);
  const { title, author, about, story, ending, chapters } = parsePackText(text);
  const worlds = chapters.map(({ world, firstNumber }) => ({ world, firstNumber }));
  const paths = textOfPaths(typedPathsIn(text));
  return {
    details: { title: shownTitle(title, folderName), author, about, story, ending, worlds, paths },
    isUnicode,
  };
}

/** A new title renames the folder too, as nearly as a folder's name can say it. */
export function changeDetails(library: Library, packId: string, change: Partial<PackDetails>): void {
  const { parent, folder, folderName } = ownPack(library, packId);
  const { fileName, text } = packTextIn(folder);
  folder.write(fileName, encodeText(editedPackText(text, change)));
  const title = change.title?.trim();
  if (!title || caseFolded(safeName(title)) === caseFolded(folderName)) return;
  try {
    parent.rename(folderName, freeFolderName(parent, title));
  } catch {
    // Another program may hold the folder. The title is what players see, and that has been saved.
  }
}

/** A wrapper that holds nothing else goes too, or it would be left as an empty pack. */
export function trashPack(library: Library, packId: string): Promise<void> {
  const { path } = ownPack(library, packId);
  const parentAt = (depth: number): Folder =>
    path.slice(0, depth).reduce((folder, name) => folder.subfolder(name), library.own);
  const holdsOneThing = (folder: Folder): boolean =>
    [...folder.fileNames(), ...folder.folderNames(), ...folder.unusableNames()].filter((name) => !isSystemClutter(name))
      .length === 1;
  let depth = path.length - 1;
  while (depth > 0 && holdsOneThing(parentAt(depth))) depth--;
  return parentAt(depth).trash(path[depth] as string);
}

export function packFileOfNew(title: string, author: string): [fileName: string, bytes: Uint8Array] {
  return [PACK_FILE, encodeText(editedPackText('', { title, author }))];
}

/** The id of the pack for new levels, whether or not it has been made. */
export function firstOwnPack(library: Library): string {
  return library.packInFolder(FIRST_FOLDER) ?? UNMADE_PACK_ID;
}

/** The id of the pack that a level is to be saved in. The pack for new levels is made now if it is not there. */
export function packToSaveIn(library: Library, packId: string, author: string): string {
  if (packId !== UNMADE_PACK_ID) return packId;
  const files = new Map([packFileOfNew(FIRST_FOLDER, author)]);
  return library.packInFolder(FIRST_FOLDER) ?? library.addPack(FIRST_FOLDER, files);
}
