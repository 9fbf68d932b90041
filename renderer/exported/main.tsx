// The page of an exported game: one pack, played from its map.

import '../styles.ts';
import './exported.css';
import { render, type VNode } from 'preact';
import { loadAtlas, loadPictures } from '../assets/pictures.ts';
import { startMusic } from '../audio/music.ts';
import { host } from '../host/host.ts';
import { choosePack, packNames, receivePack } from '../host/library.ts';
import { applyPreferences } from '../host/preferences.ts';
import { openProfile, stored } from '../host/profile.ts';
import { isFullscreen } from '../host/window-state.ts';
import { rescueFocus } from '../input/focus.ts';
import { listenToGamepads } from '../input/gamepad.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import { takeBrowserKeys } from '../menus/browser-keys.ts';
import { HelpScreen } from '../play/help-screen.tsx';
import { showMoreSigns } from '../shell/more-signs.ts';
import { currentScreen, openOnce, openScreen } from '../shell/navigation.ts';
import { renderUnseen, sayStartFailed, showGame } from '../shell/not-started.ts';
import { questions, tell } from '../shell/notices.tsx';
import { interruptPlay, interruptWhenAway } from '../shell/pause.ts';
import { startSpeaking } from '../text/language.ts';
import { game } from './game.ts';
import { PackTitle } from './pack-title.tsx';

function App(): VNode | undefined {
  return currentScreen.value;
}

function showHelp(): void {
  if (questions.value.length > 0) return;
  interruptPlay();
  openOnce(<HelpScreen />);
}

/** A tune is as large as all the rest, so a new player hears none until his first level is open. */
function startMusicWithPlay(): void {
  let isStarted = false;
  stored.logbook.subscribe(({ recent }) => {
    if (isStarted || recent.length === 0) return;
    isStarted = true;
    setTimeout(startMusic);
  });
}

async function start(): Promise<void> {
  const [world = 'meadow'] = game.worlds;
  const [startup] = await Promise.all([
    host.request('start', null),
    loadAtlas(game.atlas),
    loadPictures([`${world}/ladder`, `${world}/background-1`]),
    document.fonts.load('8px "Press Start 2P"'),
  ]);
  openProfile(startup.profile, tell);
  await startSpeaking(startup.language, tell);
  packNames.value = startup.packs;
  await choosePack(game.pack.id);
  applyPreferences();

  openScreen(<PackTitle world={world} />);
  tell(startup.notices);
  renderUnseen(() => render(<App />, document.body));
  showGame();
  rescueFocus();

  listenToKeyboard();
  listenToGamepads(interruptPlay);
  listenToPointer();
  interruptWhenAway();
  showMoreSigns();
  // In a frame, the history is that of somebody else's page.
  if (self === top) takeBrowserKeys(showHelp);
  host.onMessage((message) => {
    if (message.type === 'pack') receivePack(message.pack);
    if (message.type === 'fullscreen') isFullscreen.value = message.isFullscreen;
  });
  startMusicWithPlay();
}

start().catch(sayStartFailed);
