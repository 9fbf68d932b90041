import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { TextId } from '../../app/text/catalogue.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { host, isDesktop, offlineCopy } from '../host/host.ts';
import { profile } from '../host/profile.ts';
import type { MenuItem } from '../shell/menu.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Screen } from '../shell/screen.tsx';
import { useTitleScene } from './use-title-scene.ts';

type ScreenId =
  `title.${'adventures' | 'puzzles' | 'workshop' | 'arcade' | 'logbook' | 'high-scores' | 'help' | 'settings'}`;

/** Where the title leads. */
export interface TitleWays {
  readonly screens: Record<ScreenId, () => VNode | Promise<VNode>>;
  nextThingToDo(): MenuItem;
  newAdventure(): void;
  IdleDemo(): null;
}

/** The title shows before this code has loaded. */
export const titleWays = signal<TitleWays | undefined>(undefined);

let chosenEarly: ((ways: TitleWays) => void) | undefined;
titleWays.subscribe((ways) => ways && chosenEarly?.(ways));

/** Of the choices made before the code has loaded, the last is carried out when it has. */
function whenLoaded(go: (ways: TitleWays) => void): void {
  if (titleWays.value) go(titleWays.value);
  else chosenEarly = go;
}

function wayTo(id: ScreenId): MenuItem {
  return item(id, () => whenLoaded(async ({ screens }) => openScreen(await screens[id]())));
}

/** It stands in for `nextThingToDo`, which needs the level parser. */
function playOrContinue(): MenuItem {
  const hasPlayed = profile.read('logbook').recent.length > 0;
  const run = (): void => whenLoaded(({ nextThingToDo }) => nextThingToDo().run());
  return { ...item(hasPlayed ? 'common.continue' : 'title.play', run), isInitial: true };
}

function item(id: TextId, run: () => void): MenuItem {
  return { label: t(id), run };
}

async function update(): Promise<void> {
  if (!(await offlineCopy?.update())) tell(t('offline.other-tabs'));
}

export function TitleScreen(): VNode {
  useMusic('title');
  const ways = titleWays.value;
  // Ricky begins by standing still, and drawing that would only delay the rest of the start.
  useTitleScene(undefined, ways !== undefined);

  const others = [
    wayTo('title.logbook'),
    wayTo('title.high-scores'),
    wayTo('title.help'),
    wayTo('title.settings'),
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
        <nav class="panel" aria-busy={!ways}>
          <Menu
            items={[
              ways?.nextThingToDo() ?? playOrContinue(),
              wayTo('title.adventures'),
              wayTo('title.puzzles'),
              wayTo('title.workshop'),
              wayTo('title.arcade'),
              offlineCopy?.hasUpdate() && { ...item('offline.update', update), detail: t('offline.update-is') },
            ]}
          />
        </nav>
        <div class="title-extras">
          <Menu items={others} />
        </div>
      </div>
      {ways && <ways.IdleDemo />}
    </Screen>
  );
}
