import type { VNode } from 'preact';
import type { World } from '../../app/game/worlds.ts';
import { firstPastimeIn, levelToContinue, pastimeToContinue } from '../../app/play/recent.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { useMusic } from '../audio/music.ts';
import { currentPack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { openMap } from '../menus/map/open-map.tsx';
import { useTitleScene } from '../menus/use-title-scene.ts';
import { HelpScreen } from '../play/help-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { isolated } from '../text/format.ts';

/** A longer title is set in smaller letters. */
const LONGEST_LARGE_TITLE = 40;

/** The first screen of an exported game. */
export function PackTitle({ world }: { world: World }): VNode {
  const pack = currentPack.value;
  const { name, author, about } = pack;
  useMusic(world);
  useTitleScene(world);
  const last = pastimeToContinue(profile, [pack.id]);
  const play = (): void =>
    openMap(levelToContinue(profile, pack, last?.kind === 'map' ? last : firstPastimeIn(pack.id)));
  return (
    <Screen label={t('title.main-menu')} class="title own-title split">
      <div class="over-board">
        <Board label={t('title.scene')} />
        <header class="panel">
          <h1 dir="auto" class={name.length <= LONGEST_LARGE_TITLE ? 'short' : undefined}>
            {name}
          </h1>
          {author && <p class="dim">{t('pack.by', { author: isolated(author) })}</p>}
          {about && <p dir="auto">{about}</p>}
        </header>
      </div>
      <div class="side">
        <nav class="panel">
          <Menu
            items={[
              { label: t(last ? 'common.continue' : 'title.play'), isInitial: true, run: play },
              { label: t('adventures.map'), run: () => openMap() },
              { label: t('title.help'), run: () => openScreen(<HelpScreen />) },
              { label: t('title.settings'), run: () => openScreen(<SettingsScreen />) },
            ]}
          />
        </nav>
        <p class="title-extras dim">{t('credits.made-with')}</p>
      </div>
    </Screen>
  );
}
