import { existsSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { holdsSavedGame } from '../../arcade/tabletop/saved-game.ts';
import { MAX_TEXT_LENGTH, type TextProblem } from '../../arcade/tabletop/text-lines.ts';
import { writeAtomically } from '../../storage/atomic-writes.ts';
import { explainFileError } from '../../storage/file-errors.ts';
import { readWithin } from '../../storage/read-within.ts';
import { encodeText } from '../../storage/text-files.ts';

/** Its message is ready to print, as `file:line:column: error: message`. */
export class BadFile extends Error {
  constructor(
    readonly file: string,
    readonly problem: TextProblem,
  ) {
    super(`${file}:${problem.line}:1: error: ${problem.message}`);
  }
}

export function readTextFile(file: string): string {
  try {
    const bytes = readWithin(file, MAX_TEXT_LENGTH);
    if (!bytes) throw new RangeError('it is over 1 MiB, the limit');
    return legacyHookDecode(bytes);
  } catch (error) {
    throw new BadFile(file, { line: 1, message: `This cannot be read: ${explainFileError(error)}.` });
  }
}

/** Replaces a file only if that is empty or a saved game. */
export function writeGameFile(file: string, text: string): void {
  const there = existsSync(file) ? readTextFile(file) : '';
  if (there.trim() !== '' && !holdsSavedGame(there)) {
    throw new BadFile(file, { line: 1, message: 'This is not a saved game, so it is left alone. Name another file.' });
  }
  try {
    writeAtomically(file, encodeText(text));
  } catch (error) {
    throw new BadFile(file, { line: 1, message: `This cannot be written: ${explainFileError(error)}.` });
  }
}

export function freeFileName(stem: string, copy = 1): string {
  const file = `${stem}${copy > 1 ? `-${copy}` : ''}.txt`;
  return existsSync(file) ? freeFileName(stem, copy + 1) : file;
}
