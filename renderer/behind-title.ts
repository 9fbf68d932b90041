// All that the title leads to, and all that the game does in the background.

import { CAMPAIGN_ID } from '../app/game/pack.ts';
import type { OpenedFile } from '../app/host/opened-file.ts';
import { switchToWebGL } from './assets/board.tsx';
import { startMusic } from './audio/music.ts';
import { isDesktop } from './host/host.ts';
import { livePack } from './host/library.ts';
import { log } from './host/log.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { showArcadeFile } from './menus/arcade-screen.tsx';
import { takeBrowserKeys } from './menus/browser-keys.ts';
import { obey } from './menus/host-messages.tsx';
import { openMap } from './menus/map/open-map.tsx';
import { titleWays } from './menus/title-screen.tsx';
import { TITLE_WAYS } from './menus/title-ways.tsx';
import { loadLazyScreens } from './shell/lazy-screen.tsx';
import { interruptPlay } from './shell/pause.ts';
import { offerDrafts } from './workshop/open-editor.tsx';
import { acceptDrops, acceptPastes, openFilesWith, showOpened, tellOfBrokenLevels } from './workshop/opened-files.tsx';

export { obey };

/** The background work waits this long, so that a player who goes straight on gets his level first. */
const BACKGROUND_DELAY_MS = 200;

export async function finishStart(opened: OpenedFile | null): Promise<void> {
  openFilesWith({ showArcadeFile, openMap });
  tellOfBrokenLevels(livePack(CAMPAIGN_ID).peek());
  // A backup or the editor may ask a question, which cannot be answered before the first render, so it is not awaited.
  const opensEditor = opened?.draft !== undefined;
  if (opened && (opened.backup || opensEditor)) void showOpened(opened);
  else if (opened) await showOpened(opened);
  if (!opensEditor) void offerDrafts();
  titleWays.value = TITLE_WAYS;

  if (!isDesktop) takeBrowserKeys(() => void obey({ type: 'menu', command: 'help' }));
  acceptDrops();
  acceptPastes();
  setTimeout(startInBackground, BACKGROUND_DELAY_MS);
}

function startInBackground(): void {
  // The first listener makes Chromium search the machine for devices, which takes a core for several frames.
  listenToGamepads(interruptPlay);
  void document.fonts.load('10px Small');
  void startMusic();
  if (isDesktop) loadLazyScreens();
  // If Pixi cannot be fetched or started, the 2D canvas simply stays.
  switchToWebGL().catch(log);
  performance.mark('background-started');
}
