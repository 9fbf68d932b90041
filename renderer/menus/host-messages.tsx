import type { VNode } from 'preact';
import type { MenuCommand, Message } from '../../app/desktop/bridge.ts';
import { describeProblem } from '../../app/game/formats/problem.ts';
import { type Pack, playableLevels } from '../../app/game/pack.ts';
import type { OpenedFile } from '../../app/storage/imports.ts';
import { currentPack, openPack, packNames, receivePack } from '../host/library.ts';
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
  if (message.type === 'opened') void showOpened(message.file);
  if (message.type === 'pack') receivePack(message.pack);
  if (message.type === 'packs') packNames.value = message.packs;
  if (message.type !== 'menu') return;

  const { command } = message;
  interruptPlay();
  if (command === 'title' || command === 'practice') goToTitle();
  const screen = command === 'practice' ? <PracticeMap /> : VISITS[command]?.();
  if (screen) openScreen(screen);
}

export async function showOpened({ level, replay, notices }: OpenedFile): Promise<void> {
  interruptPlay();
  const pack = level && (await openPack(level.packId));
  const [first] = pack ? playableLevels(pack.value) : [];
  if (pack && first) openScreen(practiceScreen(pack, first));
  if (replay) openScreen(<WatchScreen replay={replay} />);
  tell(notices);
}

export function acceptDrops(): void {}

export function tellOfBrokenLevels({ files }: Pack): void {
  tell(files.flatMap(({ fileName, problems }) => problems.map((problem) => describeProblem(fileName, problem))));
}
