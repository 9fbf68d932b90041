import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { App } from 'electron';
import { makeFolder } from '../storage/atomic-writes.ts';

type AppPaths = Pick<App, 'name' | 'getPath'>;

/** Windows has no answer when Documents is on a drive or a server that is not there. */
export function documentsFolder(app: AppPaths): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/**
 * Where the player's levels are. macOS asks for permission as soon as Documents is looked at, so there a new player's are
 * beside the profile. One who has played before keeps them where they were.
 */
export function levelsFolder(
  app: AppPaths,
  dataFolder: string,
  isFirstStart: boolean,
  platform: string = process.platform,
): string {
  const beside = join(dataFolder, 'Levels');
  if (platform === 'darwin' && isFirstStart) {
    try {
      makeFolder(beside);
    } catch {
      // The player has been told that nothing can be kept there.
    }
    return beside;
  }
  return existsSync(beside) ? beside : join(documentsFolder(app), app.name);
}
