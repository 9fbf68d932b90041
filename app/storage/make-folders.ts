import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { osPath } from './os-paths.ts';

/**
 * Makes a folder and those above it one by one, because Node's `recursive` reports a full or read-only disk as a missing
 * folder. `check` may refuse any of them before the first is made.
 */
export function makeFolders(path: string, check?: (path: string) => void): void {
  if (existsSync(osPath(path)) || path === dirname(path)) return;
  check?.(path);
  makeFolders(dirname(path), check);
  mkdirSync(osPath(path));
}
