import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import stubborn from 'stubborn-fs';

/** Left alone, atomically retries a permission error for 7.5 s. Only on Windows is one likely to pass. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 300;

/** On Windows a virus scanner or a sync client holds a new file for a moment, and renaming it fails meanwhile. */
export function renameWithRetry(path: string, newPath: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(path, newPath);
}

/** Writes all of a file or none of it, and makes its folder. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  // Node fills the temporary file: on a disk that fills up halfway, atomically would take the half for the whole.
  replaceFile(path, undefined, { timeout: RETRY_MS, tmpCreated: (sibling) => writeFileSync(sibling, content) });
}

/** One level at a time: Node's `recursive` reports a full or read-only disk as a missing folder. */
export function makeFolder(path: string): void {
  if (existsSync(path) || path === dirname(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
}
