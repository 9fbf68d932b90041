import { strFromU8, strToU8 } from 'fflate';
import { isPackFile, PACK_FILE, type PackText, parsePackText, withPackId } from '../game/formats/pack-text.ts';
import { hasError, type Problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { unreadable } from './file-errors.ts';
import type { Folder } from './folder.ts';
import { savingProblems } from './level-bytes.ts';
import { decodeText, type FileText, readText } from './text-files.ts';

/** One character to a byte, so that a file in any encoding comes back as it was. */
const AS_BYTES = true;

export function packFileIn(folder: Folder): string | undefined {
  return folder.info(PACK_FILE) ? PACK_FILE : folder.fileNames().sort().find(isPackFile);
}

/** Undefined if the folder has none. One that cannot be read says nothing, and has that as its problem. */
export function readPackFile(folder: Folder): PackText | undefined {
  let fileName: string | undefined;
  try {
    fileName = packFileIn(folder);
    const file = fileName ? readText(folder, fileName) : undefined;
    return file && parsePackFile(file);
  } catch (error) {
    return fileName ? { ...parsePackText(''), problems: [asWarning(unreadable(error))] } : undefined;
  }
}

export function parsePackFile(file: FileText): PackText {
  const saving = savingProblems(file);
  const read = parsePackText(hasError(saving) ? '' : file.text);
  return { ...read, problems: [...saving.map(asWarning), ...read.problems] };
}

/** No mistake in pack.txt keeps its pack from being played. */
function asWarning(cause: Problem): Problem {
  return { ...cause, severity: 'warning' };
}

/** A pack.txt with this id, and all else as it was. Undefined if it is no text that a line can be added to. */
export function packFileWithId(bytes: Uint8Array | undefined, id: string): Uint8Array | undefined {
  const old = bytes ?? new Uint8Array();
  const file = decodeText(old);
  if (hasError(savingProblems(file))) return undefined;
  const made = file.isUnicode
    ? strToU8(withPackId(file.text, id))
    : strToU8(withPackId(strFromU8(old, AS_BYTES), id), AS_BYTES);
  return made.length > MAX_LEVEL_BYTES ? undefined : made;
}
