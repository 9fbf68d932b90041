import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MenuCommand, Message, OpenedFile } from '../../app/desktop/bridge.ts';
import { playableLevels } from '../../app/game/pack.ts';
import { currentPack } from '../host/library.ts';
import { practiceScreen } from '../play/practice-screen.tsx';
import { HighScoresScreen } from '../scores/high-scores-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { interruptPlay } from '../shell/pause.ts';
import { isFullscreen } from '../shell/window-state.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { HelpScreen } from './help-screen.tsx';
import { PracticeMap } from './practice-map.tsx';

/** These open over whatever is showing, and Escape goes back to it. */
const VISITS: Partial<Record<MenuCommand, () => VNode>> = {
  'high-scores': () => <HighScoresScreen tableId={currentPack.value.id} />,
  help: () => <HelpScreen />,
  settings: () => <SettingsScreen />,
};

export function obey(message: Message): void {
  if (message.type === 'fullscreen') isFullscreen.value = message.isFullscreen;
  if (message.type === 'opened') showOpened(message.file);
  if (message.type !== 'menu') return;

  const { command } = message;
  interruptPlay();
  if (command === 'title' || command === 'practice') goToTitle();
  const screen = command === 'practice' ? <PracticeMap /> : VISITS[command]?.();
  if (screen) openScreen(screen);
}

export function showOpened({ pack, replay, notices }: OpenedFile): void {
  interruptPlay();
  const [level] = pack ? playableLevels(pack) : [];
  if (pack && level) openScreen(practiceScreen(signal(pack), level));
  if (replay) openScreen(<WatchScreen replay={replay} />);
  tell(notices);
}
