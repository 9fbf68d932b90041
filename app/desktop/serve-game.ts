import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { LiveProfile } from '../host/live-profile.ts';
import { chooseLanguage } from '../host/shared-handlers.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { ProfileStore } from '../storage/profile-store.ts';
import { t } from '../text/catalogue.ts';
import type { DataFolder } from './data-folder.ts';
import type { ErrorLog } from './error-log.ts';
import { GameHost, systemLanguages } from './game-host.ts';
import { keepWindowPlacement } from './game-window.ts';
import { levelsFolder } from './levels-folder.ts';

/** What the page does not need waits this long, so that the page has the processor for its start. */
const AFTER_START_MS = 300;

/** Opens the player's profile and levels, and serves them to the window. */
export async function serveGame(window: BrowserWindow, data: DataFolder, log: ErrorLog): Promise<GameHost> {
  const profileFolder = join(data.path, 'profile');
  const ownLevels = process.env.RICKY_FOLDER ?? levelsFolder(app, data.path, !existsSync(profileFolder));
  const store = new ProfileStore(new DiskFolder(profileFolder));
  const profile = new LiveProfile(store);
  app.on('will-quit', () => void profile.flush());
  await chooseLanguage(profile.read('settings').language, systemLanguages());
  if (data.error) store.tell(t('profile.read-only', { path: data.path, cause: explainFileError(data.error) }));
  const host = new GameHost(window, profile, log, ownLevels);
  keepWindowPlacement(window, profile);
  setTimeout(() => {
    host.setMenu();
    void favourMemory();
  }, AFTER_START_MS);
  return host;
}

/** Reading a pack makes much garbage, for which V8 would enlarge its heap for good, and little here gains from its last compiler. */
async function favourMemory(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--optimize-for-size --max-optimized-bytecode-size=0');
}
