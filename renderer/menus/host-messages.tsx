import type { VNode } from 'preact';
import type { MenuCommand, Message } from '../../app/host/bridge.ts';
import { host } from '../host/host.ts';
import { receivePack, receivePackNames } from '../host/library.ts';
import { isFullscreen } from '../host/window-state.ts';
import { HelpScreen } from '../play/help-screen.tsx';
import { packScoresScreen } from '../scores/pack-scores-screen.tsx';
import { restoredShare } from '../settings/backup-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { goToTitle, openOnce } from '../shell/navigation.ts';
import { questions } from '../shell/notices.tsx';
import { interruptPlay } from '../shell/pause.ts';
import { Workshop } from '../workshop/lazy-workshop.ts';
import { closeEditor } from '../workshop/open-editor.tsx';
import { showOpened } from '../workshop/opened-files.tsx';
import { currentArcadeGame } from './arcade-screen.tsx';
import { openMap } from './map/open-map.tsx';

const SCREENS: Partial<Record<MenuCommand, () => VNode>> = {
  workshop: () => <Workshop />,
  'high-scores': () => currentArcadeGame()?.highScores ?? packScoresScreen(),
  help: () => currentArcadeGame()?.help ?? <HelpScreen />,
  settings: () => <SettingsScreen />,
};

/** These commands close the open screens first. The others open on top, and Escape goes back. */
const FROM_THE_TITLE: readonly MenuCommand[] = ['title', 'practice', 'workshop'];

export async function obey(message: Message): Promise<void> {
  switch (message.type) {
    case 'menu':
      return obeyMenu(message.command);
    case 'opened':
      return showOpened(message.file);
    case 'pack':
      return receivePack(message.pack);
    case 'packs':
      return receivePackNames(message.packs);
    case 'restoring':
      restoredShare.value = message.share;
      return;
    case 'fullscreen':
      isFullscreen.value = message.isFullscreen;
      return;
    case 'closing':
      if (await closeEditor()) await host.request('quit', null);
  }
}

async function obeyMenu(command: MenuCommand): Promise<void> {
  // Menu commands are ignored while a question is open, since it is about the screen under it.
  if (questions.value.length > 0) return;
  interruptPlay();
  if (FROM_THE_TITLE.includes(command)) {
    if (!(await closeEditor())) return;
    goToTitle();
  }
  if (command === 'practice') openMap();
  const screen = SCREENS[command]?.();
  if (screen) openOnce(screen);
}
