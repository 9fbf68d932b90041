import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import stubborn from 'stubborn-fs';
import { t } from '../text/catalogue.ts';
import { isAllowedOnWindows } from './file-names.ts';
import type { WriteOptions } from './folder.ts';
import { makeFolders } from './make-folders.ts';
import { isUtf8Path, nearestUtf8Path, osPath } from './os-paths.ts';

/** By default atomically retries a permission error for 7.5 s. Only on Windows is such an error likely to be brief. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 300;

/** On Windows a virus scanner or a sync client holds a new file for a moment, and renaming it fails meanwhile. */
export function renameWithRetry(path: string, newPath: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(osPath(path), osPath(newPath));
}

/** A hidden name for a file or folder until it is complete. */
export function temporaryName(): string {
  return `.unfinished-${crypto.randomUUID()}`;
}

/** Writes all of a file or none of it, and makes its folder. */
export function writeAtomically(path: string, content: string | Uint8Array, options?: WriteOptions): void {
  makeRoomFor(path);
  const write = (target: string): void =>
    replaceFile(target, undefined, {
      timeout: RETRY_MS,
      fsync: options?.isSynced,
      // Node fills the temporary file: on a disk that fills up halfway, atomically would take the half for the whole.
      tmpCreated: (sibling) => writeFileSync(sibling, content),
    });
  if (isUtf8Path(path)) {
    write(path);
    return;
  }

  // atomically cannot reach this path, so the file is written nearby and then moved.
  const nearby = join(nearestUtf8Path(path), temporaryName());
  try {
    write(nearby);
    renameWithRetry(nearby, path);
  } finally {
    rmSync(nearby, { force: true });
  }
}

export function makeFolder(path: string): void {
  makeFolders(path, checkName);
}

/** Makes the path's folder. */
export function makeRoomFor(path: string): void {
  checkName(path);
  makeFolder(dirname(path));
}

/** On Windows, Node would make a file named `NUL` or `end.`, which Explorer can neither open nor remove. */
function checkName(path: string): void {
  const name = basename(path);
  if (process.platform === 'win32' && !isAllowedOnWindows(name) && !existsSync(path)) {
    throw new RangeError(t('cause.windows-name', { name }));
  }
}
