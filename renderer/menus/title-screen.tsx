import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TextId } from '../../app/text/catalogue.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { host, isDesktop } from '../host/host.ts';
import { currentPack, packNames } from '../host/library.ts';
import { reducesMotion } from '../host/preferences.ts';
import { hasFocus } from '../host/window-state.ts';
import { hands } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { HelpScreen } from '../play/help-screen.tsx';
import { PackBlurb, PackChoice } from '../play/pack-choice.tsx';
import { puzzlesScreen } from '../puzzles/puzzles-screen.tsx';
import { tableOf } from '../scores/high-score-window.ts';
import { HighScoresScreen } from '../scores/high-scores-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import type { MenuItem } from '../shell/menu.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { useLoop } from '../shell/use-loop.ts';
import { formatScore } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { Viewer } from '../watch/viewer.ts';
import { WorkshopScreen } from '../workshop/workshop-screen.tsx';
import { adventuresScreen } from './adventures-screen.tsx';
import { ArcadeScreen } from './arcade-screen.tsx';
import { logbookScreen } from './logbook-screen.tsx';
import { continueAdventure, currentRuns } from './start-adventure.tsx';
import { TITLE_SCENE } from './title-scene.ts';
import { useDemo } from './use-demo.tsx';

function item(id: TextId, run: () => void): MenuItem {
  return { label: t(id), run };
}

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
  return (
    <Screen label={t('title.main-menu')} class="title split">
      <div class="over-board">
        <Board label={t('title.scene')} />
        <h1>
          <Picture name="ui/logo" label={t('title.name')} />
        </h1>
        {!pack.story && <PackBlurb />}
      </div>
      <div class="side">
        <nav class="panel">
          <Menu
            items={[
              currentRuns().length > 0 && item('common.continue', continueAdventure),
              item('title.play', async () => openScreen(await adventuresScreen())),
              item('title.puzzles', () => openScreen(puzzlesScreen())),
              item('title.logbook', async () => openScreen(await logbookScreen())),
              item('title.high-scores', () => openScreen(<HighScoresScreen tableId={pack.id} />)),
              item('title.workshop', () => openScreen(<WorkshopScreen />)),
              item('title.arcade', () => openScreen(<ArcadeScreen />)),
              item('title.help', () => openScreen(<HelpScreen />)),
              item('title.settings', () => openScreen(<SettingsScreen />)),
              isDesktop && item('title.quit', () => void host.request('quit', null)),
            ]}
          />
        </nav>
      </div>
      <header class="top-bar">
        {packNames.value.length > 1 ? (
          <PackChoice />
        ) : (
          <p>{hands.value !== 'touch' && rich('prompt.start', { key: <KeyCap action="confirm" /> })}</p>
        )}
        {best && (
          <p class="top-score">
            <span class="dim">{t('title.top')}</span> {best.initials} {formatScore(best.score)}
          </p>
        )}
      </header>
    </Screen>
  );
}
