import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { app } from 'electron';
import { makeFolders } from '../storage/make-folders.ts';

export interface DataFolder {
  readonly path: string;
  /** Why nothing can be kept there, if that is so. */
  readonly error?: unknown;
}

/**
 * Chromium will not start without somewhere to write. If the player's data folder is read-only, it gets a temporary one,
 * and the profile is still read from where it is. Call this before asking for the single-instance lock.
 */
export function claimDataFolder(): DataFolder {
  const path = app.commandLine.getSwitchValue('user-data-dir') || app.getPath('userData');
  try {
    makeFolders(path);
    // With the separator, a file in the folder's place is refused too.
    accessSync(path + sep, constants.W_OK);
    return { path };
  } catch (error) {
    const temporary = mkdtempSync(join(tmpdir(), 'rickys-adventure-'));
    for (const name of ['userData', 'sessionData'] as const) app.setPath(name, temporary);
    app.on('quit', () => rmSync(temporary, { recursive: true, force: true }));
    return { path, error };
  }
}
