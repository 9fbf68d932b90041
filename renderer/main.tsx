import '@fontsource/press-start-2p';
import '@fontsource/fusion-pixel-10px-proportional-sc';
import './shell/shell.css';
import './shell/controls.css';
import './menus/menus.css';
import './play/play.css';
import './scores/scores.css';
import './workshop/workshop.css';
import atlas from 'virtual:atlas/ricky';
import { render, type VNode } from 'preact';
import { prepareBoard } from './assets/board.tsx';
import { loadAtlas } from './assets/pictures.ts';
import { startMusic } from './audio/music.ts';
import { preloadSounds } from './audio/sounds.ts';
import { host } from './host/host.ts';
import { openLibrary } from './host/library.ts';
import { openProfile } from './host/profile.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { obey } from './menus/host-messages.tsx';
import { acceptDrops, showOpened, tellOfBrokenLevels } from './menus/opened-files.tsx';
import { TitleScreen } from './menus/title-screen.tsx';
import { currentScreen, openScreen } from './shell/navigation.ts';
import { tell } from './shell/notices.tsx';
import { interruptWhenAway } from './shell/pause.ts';
import { applyPreferences } from './shell/preferences.ts';
import { isFullscreen } from './shell/window-state.ts';
import { offerDraft } from './workshop/open-editor.tsx';

function App(): VNode | undefined {
  return currentScreen.value;
}

async function start(): Promise<void> {
  const [startup] = await Promise.all([
    host.request('start', null),
    loadAtlas(atlas),
    document.fonts.load('8px "Press Start 2P"'),
    prepareBoard(),
  ]);
  openProfile(startup.documents);
  openLibrary(startup.campaign, startup.packs);
  isFullscreen.value = startup.isFullscreen;
  applyPreferences();

  openScreen(<TitleScreen />);
  tell(startup.notices);
  tellOfBrokenLevels(startup.campaign);
  if (startup.opened) await showOpened(startup.opened);
  void offerDraft();
  render(<App />, document.body);

  listenToKeyboard();
  listenToGamepads();
  listenToPointer();
  interruptWhenAway();
  acceptDrops();
  host.onMessage(obey);

  requestAnimationFrame(() => {
    performance.mark('first-frame');
    // Opening the audio device takes a while, and the first picture need not wait for it.
    setTimeout(() => {
      startMusic();
      preloadSounds();
    });
  });
}

const log = (error: unknown): void =>
  void host.request('log', (error instanceof Error && error.stack) || String(error));
addEventListener('error', ({ error, message }) => log(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => log(reason));

void start();
