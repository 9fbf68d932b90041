import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../assets/board.tsx';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { host, isDesktop } from '../host/host.ts';
import { currentPack, packNames } from '../host/library.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { HelpScreen } from '../play/help-screen.tsx';
import { tableOf } from '../scores/high-score-window.ts';
import { HighScoresScreen } from '../scores/high-scores-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { formatScore } from '../shell/format.ts';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { reducesMotion } from '../shell/preferences.ts';
import { Screen } from '../shell/screen.tsx';
import { useLoop } from '../shell/use-loop.ts';
import { hasFocus } from '../shell/window-state.ts';
import { Viewer } from '../watch/viewer.ts';
import { WorkshopScreen } from '../workshop/workshop-screen.tsx';
import { ArcadeScreen } from './arcade-screen.tsx';
import { PackChoice } from './pack-choice.tsx';
import { PracticeMap } from './practice-map.tsx';
import { continueAdventure, newAdventure, savedRun } from './start-adventure.tsx';
import { TITLE_SCENE } from './title-scene.ts';
import { useDemo } from './use-demo.tsx';

let lastChosen: string | undefined;

export function TitleScreen(): VNode {
  const scene = useMemo(() => new Viewer({ lives: 1, legs: [TITLE_SCENE] }, { isSilent: true, background: 1 }), []);
  useMusic('title');
  useDemo();
  useLoop({
    isRunning: hasFocus.value && !reducesMotion.value,
    tick: () => (scene.isOver.value ? scene.seek(0) : scene.tick()),
    draw: (progress) => scene.gui.draw(progress),
  });

  const pack = currentPack.value;
  const [best] = tableOf(pack.id);
  const run = savedRun();
  return (
    <Screen label="Main menu" class="title">
      <div class="over-board">
        <Board label="Ricky fetches a key" />
        <h1>
          <Picture name="ui/logo" label="Ricky's Adventure" />
        </h1>
        <nav class="panel">
          <Menu
            initial={lastChosen}
            onChoose={(label) => {
              // After a run, the cursor belongs on Continue if there is one.
              lastChosen = label === 'Adventure' ? undefined : label;
            }}
            items={[
              run && { label: 'Continue', run: () => continueAdventure(run) },
              { label: 'Adventure', run: newAdventure },
              { label: 'Practice', run: () => openScreen(<PracticeMap />) },
              { label: 'High scores', run: () => openScreen(<HighScoresScreen tableId={pack.id} />) },
              { label: 'Workshop', run: () => openScreen(<WorkshopScreen />) },
              { label: 'Arcade', run: () => openScreen(<ArcadeScreen />) },
              { label: 'How to play', run: () => openScreen(<HelpScreen />) },
              { label: 'Settings', run: () => openScreen(<SettingsScreen />) },
              isDesktop && { label: 'Quit', run: () => void host.request('quit', null) },
            ]}
          />
        </nav>
      </div>
      <header class="top-bar">
        {packNames.value.length > 1 ? (
          <PackChoice />
        ) : (
          <p>
            <KeyCap action="confirm" /> to start
          </p>
        )}
        {best && (
          <p class="top-score">
            <span class="dim">Top</span> {best.initials} {formatScore(best.score)}
          </p>
        )}
      </header>
    </Screen>
  );
}
