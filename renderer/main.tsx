// This import comes first, so that its requests are on their way while the rest starts up.

import { firstNeeds } from './first-needs.ts';
import { newAdventure } from './menus/start-adventure.tsx';
import { offerDrafts } from './workshop/open-editor.tsx';
import { PlayPack } from './workshop/play-pack.ts';
import './styles.ts';
import { render, type VNode } from 'preact';
import { prepareBoard } from './assets/board.tsx';
import { startMusic } from './audio/music.ts';
import { host, isDesktop } from './host/host.ts';
import { choosePack, openLibrary } from './host/library.ts';
import { applyPreferences } from './host/preferences.ts';
import { openProfile, profile } from './host/profile.ts';
import { isFullscreen } from './host/window-state.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { showArcadeFile } from './menus/arcade-screen.tsx';
import { takeBrowserKeys } from './menus/browser-keys.ts';
import { obey } from './menus/host-messages.tsx';
import { openMap } from './menus/map/open-map.tsx';
import { TitleScreen } from './menus/title-screen.tsx';
import { loadLazyScreens } from './shell/lazy-screen.tsx';
import { currentScreen, openScreen } from './shell/navigation.ts';
import { tell } from './shell/notices.tsx';
import { interruptWhenAway } from './shell/pause.ts';
import { startSpeaking } from './text/language.ts';
import { acceptDrops, acceptPastes, openFilesWith, showOpened, tellOfBrokenLevels } from './workshop/opened-files.tsx';

function App(): VNode | undefined {
  return currentScreen.value;
}

async function start(): Promise<void> {
  const [[startup]] = await Promise.all([firstNeeds, prepareBoard()]);
  openProfile(startup.profile, tell);
  await startSpeaking(startup.language, tell);
  openLibrary(startup.campaign, startup.packs);
  isFullscreen.value = startup.isFullscreen;
  applyPreferences();
  openFilesWith({ showArcadeFile, openMap });

  openScreen(<TitleScreen />);
  tell(startup.notices);
  tellOfBrokenLevels(startup.campaign);
  const { opened } = startup;
  // A backup or the editor may ask a question, which cannot be answered before the first render, so it is not awaited.
  const opensEditor = opened?.draft !== undefined;
  if (opened && (opened.backup || opensEditor)) void showOpened(opened);
  else if (opened) await showOpened(opened);
  if (!opensEditor) void offerDrafts();
  render(
    <PlayPack.Provider value={newAdventure}>
      <App />
    </PlayPack.Provider>,
    document.body,
  );

  listenToKeyboard();
  listenToGamepads();
  listenToPointer();
  interruptWhenAway();
  if (!isDesktop) takeBrowserKeys(() => void obey({ type: 'menu', command: 'help' }));
  acceptDrops();
  acceptPastes();
  host.onMessage(obey);

  requestAnimationFrame(() => {
    performance.mark('first-frame');
    // Each of these takes a while, and the first picture needs none of them.
    setTimeout(() => {
      void document.fonts.load('10px Small');
      startMusic();
      if (isDesktop) loadLazyScreens();
      const { lastPack } = profile.read('logbook');
      if (!opened?.packId && !opensEditor && startup.packs.some(({ id }) => id === lastPack)) void choosePack(lastPack);
    });
  });
}

const log = (error: unknown): void =>
  void host.request('log', (error instanceof Error && error.stack) || String(error));
addEventListener('error', ({ error, message }) => log(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => log(reason));

void start();
