// Fetching a runtime from conda-forge, and keeping it for the next time.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export function cacheFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rickys-adventure', name);
}

/** `make` returns a folder inside `scratch`. That is moved in whole, so an interrupted run leaves nothing that looks finished. */
export function makeWhole(folder: string, make: (scratch: string) => string): void {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    const made = make(scratch);
    rmSync(folder, { recursive: true, force: true });
    renameSync(made, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function micromamba(...words: string[]): string {
  return execFileSync('micromamba', words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}
