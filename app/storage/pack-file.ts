import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString, windows1252toString } from '@exodus/bytes/single-byte.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { PACK_FILE, type PackText, packFileAmong, parsePackText, withPackId } from '../game/formats/pack-text.ts';
import { hasError, type Problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { unreadable } from './file-errors.ts';
import type { Folder } from './folder.ts';
import { savingProblems } from './level-bytes.ts';
import { decodeText, encodeText, type FileText, readText } from './text-files.ts';

export function packFileIn(folder: Folder): string | undefined {
  return folder.info(PACK_FILE) ? PACK_FILE : packFileAmong(folder.fileNames());
}

/** Undefined if the folder has none. One that cannot be read counts as empty, with a warning. */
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

/** A mistake in pack.txt is only ever a warning, so the pack can still be played. */
function asWarning(cause: Problem): Problem {
  return { ...cause, severity: 'warning' };
}

/** A pack.txt with this id, and all else as it was. Undefined if it is not plain text, or would grow too large. */
export function packFileWithId(bytes: Uint8Array | undefined, id: string): Uint8Array | undefined {
  const file = decodeText(bytes ?? new Uint8Array());
  if (hasError(savingProblems(file))) return undefined;
  // Rewriting a file in an older encoding would lose its accents, so it only gets one more line. The last id counts.
  const made =
    file.isUnicode || getBOMEncoding(file.bytes)
      ? utf8ToBytes(withPackId(file.text, id))
      : concatBytes(file.bytes, utf8ToBytes(linesToAppend(file.text, [`id: ${id}`])));
  return made.length > MAX_LEVEL_BYTES ? undefined : made;
}

/**
 * Rewrites the folder's pack.txt, if that changes it. `edit` must write only ASCII, so that a file in an older encoding
 * can be edited byte for byte, and keep its accents.
 */
export function editPackFile(folder: Folder, edit: (text: string) => string): void {
  const fileName = packFileIn(folder);
  const file = fileName && readText(folder, fileName);
  if (!fileName || !file || hasError(savingProblems(file))) return;
  const isUnicode = file.isUnicode || getBOMEncoding(file.bytes);
  const before = isUnicode ? file.text : windows1252toString(file.bytes);
  const after = edit(before);
  if (after !== before) folder.write(fileName, isUnicode ? encodeText(after) : windows1252fromString(after));
}

/** The text that adds these lines to the end of `text`, with the line ends that it uses. */
export function linesToAppend(text: string, lines: readonly string[]): string {
  const lineEnd = /\r\n?/.exec(text)?.[0] ?? '\n';
  const isLastLineOpen = /[^\r\n]$/.test(text);
  return [...(isLastLineOpen ? [''] : []), ...lines, ''].join(lineEnd);
}
