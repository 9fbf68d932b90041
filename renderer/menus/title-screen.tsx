import type { VNode } from 'preact';
import type { TextId } from '../../app/text/catalogue.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { host, isDesktop } from '../host/host.ts';
import { HelpScreen } from '../play/help-screen.tsx';
import { puzzlesScreen } from '../puzzles/puzzles-screen.tsx';
import { packScoresScreen } from '../scores/pack-scores-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import type { MenuItem } from '../shell/menu.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { Workshop } from '../workshop/lazy-workshop.ts';
import { adventuresScreen } from './adventures-screen.tsx';
import { ArcadeScreen } from './arcade-screen.tsx';
import { nextThingToDo } from './continue.tsx';
import { useDemo } from './use-demo.tsx';
import { useTitleScene } from './use-title-scene.ts';

function item(id: TextId, run: () => void): MenuItem {
  return { label: t(id), run };
}

export function TitleScreen(): VNode {
  useMusic('title');
  useDemo();
  useTitleScene();

  const others = [
    item('title.logbook', async () => openScreen(await (await import('./logbook-screen.tsx')).logbookScreen())),
    item('title.high-scores', () => openScreen(packScoresScreen())),
    item('title.help', () => openScreen(<HelpScreen />)),
    item('title.settings', () => openScreen(<SettingsScreen />)),
    isDesktop && item('title.quit', () => void host.request('quit', null)),
  ];
  return (
    <Screen label={t('title.main-menu')} class="title split">
      <div class="over-board">
        <Board label={t('title.scene')} />
        <h1>
          <Picture name="ui/logo" label={t('title.name')} />
        </h1>
      </div>
      <div class="side">
        <nav class="panel">
          <Menu
            items={[
              nextThingToDo(),
              item('title.adventures', async () => openScreen(await adventuresScreen())),
              item('title.puzzles', () => openScreen(puzzlesScreen())),
              item('title.workshop', () => openScreen(<Workshop />)),
              item('title.arcade', () => openScreen(<ArcadeScreen />)),
            ]}
          />
        </nav>
        <div class="title-extras">
          <Menu items={others} />
        </div>
      </div>
    </Screen>
  );
}
