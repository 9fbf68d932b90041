// Shows the title, with as little code as it needs. The rest is in behind-title.ts, which loads next.

import atlas from 'virtual:atlas/ricky';
import { render, type VNode } from 'preact';
import { CAMPAIGN_ID } from '../app/game/pack.ts';
import { backgroundCountOf, type World } from '../app/game/worlds.ts';
import type { Startup } from '../app/host/bridge.ts';
import { isReady, loadAtlas, loadPictures } from './assets/pictures.ts';
import { loadOutfit } from './board/outfit.ts';
import { untilFetched } from './host/fetching.ts';
import { host } from './host/host.ts';
import { choosePack, openPack, packNames } from './host/library.ts';
import { log, logUncaughtErrors } from './host/log.ts';
import { applyPreferences } from './host/preferences.ts';
import { openProfile, profile } from './host/profile.ts';
import { isFullscreen } from './host/window-state.ts';
import { rescueFocus } from './input/focus.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { TitleScreen, titleWays } from './menus/title-screen.tsx';
import { tellOfFailedFetches } from './shell/failed-fetches.ts';
import { showMoreSigns } from './shell/more-signs.ts';
import { currentScreen, openScreen } from './shell/navigation.ts';
import { renderUnseen, showGame } from './shell/not-started.ts';
import { tell } from './shell/notices.tsx';
import { interruptWhenAway } from './shell/pause.ts';
import { startSpeaking } from './text/language.ts';
import { PlayPack } from './workshop/play-pack.ts';

type BehindTitle = typeof import('./behind-title.ts');

function App(): VNode {
  return <PlayPack.Provider value={titleWays.value?.newAdventure}>{currentScreen.value}</PlayPack.Provider>;
}

export async function start(): Promise<void> {
  logUncaughtErrors();
  tellOfFailedFetches();
  let onLoaded: (code: BehindTitle) => void = () => {};
  const loaded = new Promise<BehindTitle>((resolve) => (onLoaded = resolve));
  // The host may send a message as soon as it has answered, while the pictures are still on their way.
  host.onMessage(async (message) => (await loaded).obey(message));
  const [startup] = await Promise.all([host.request('start', null), buildTitle()]);
  openProfile(startup.profile, tell);
  packNames.value = startup.packs;
  if (startup.lastWorld) fetchPicturesOf(startup.lastWorld);
  const loadRest = async (): Promise<void> => {
    const [code] = await Promise.all([untilFetched(() => import('./behind-title.ts')), openFirstPacks(startup)]);
    await code.finishStart(startup.opened);
    onLoaded(code);
  };

  await Promise.all([startSpeaking(startup.language, tell), loadOutfit()]);
  isFullscreen.value = startup.isFullscreen;
  applyPreferences();
  tell(startup.notices);
  // A file that the game was started with opens over the title. An unseen screen could not take the focus, so none is rendered.
  if (startup.opened) {
    render(null, document.body);
    await loadRest();
  }
  showGame();
  render(<App />, document.body);
  rescueFocus();

  listenToKeyboard();
  listenToPointer();
  interruptWhenAway();
  showMoreSigns();
  await new Promise(requestAnimationFrame);
  performance.mark('first-frame');
  // An imported module runs in a later task, so this frame is painted first.
  if (!startup.opened) await loadRest();
}

/** The host takes longer to start than the page. Meanwhile the title is built for a new player, and then only adjusted. */
async function buildTitle(): Promise<void> {
  await Promise.all([
    loadAtlas(atlas),
    loadPictures(['meadow/ladder', 'meadow/background-1']),
    document.fonts.load('8px "Press Start 2P"'),
  ]);
  openScreen(<TitleScreen />);
  renderUnseen(() => render(<App />, document.body));
}

/** The menus are about the pack that he last played, unless the game was started with another. */
async function openFirstPacks({ packs, opened }: Startup): Promise<void> {
  const { lastPack } = profile.read('logbook');
  const isChosen = !opened?.packId && opened?.draft === undefined && lastPack !== CAMPAIGN_ID;
  await Promise.all([
    openPack(CAMPAIGN_ID),
    // A pack that fails to open would otherwise stop every start.
    isChosen && packs.some(({ id }) => id === lastPack) && choosePack(lastPack).catch(log),
  ]);
}

function fetchPicturesOf(world: World): void {
  const backgrounds = Array.from({ length: backgroundCountOf(world) }, (_, index) => `background-${index + 1}`);
  for (const name of ['ladder', ...backgrounds]) isReady(`${world}/${name}`);
}
