import type { VNode } from 'preact';
import type { ArcadeFile } from '../../app/host/opened-file.ts';
import { t } from '../../app/text/catalogue.ts';
import type { GameScreens } from '../arcade/game-screens.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { offlineCopy } from '../host/host.ts';
import { currentScreen, goToTitle, isOpen, openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { ARCADE_GAMES, type ArcadeGame } from './arcade-games.ts';

let lastOpened: GameScreens | undefined;

export function currentArcadeGame(): GameScreens | undefined {
  return lastOpened && isOpen(lastOpened.front) ? lastOpened : undefined;
}

async function choose(game: ArcadeGame, file?: ArcadeFile): Promise<void> {
  const from = currentScreen.value;
  const screens = await (await game.load()).open(file);
  offlineCopy?.keep();
  // The player may have left, or chosen twice, while it loaded.
  if (currentScreen.value !== from) return;
  lastOpened = screens;
  openScreen(screens.front);
}

export async function showArcadeFile(file: ArcadeFile): Promise<void> {
  const game = ARCADE_GAMES.find(({ id }) => id === file.gameId);
  if (!game) return tell(t('arcade.no-such-game', { name: JSON.stringify(file.gameId.slice(0, 40)) }));
  await openArcadeGame(game, file);
}

/** Opens a game's own menu, with the arcade under it. */
export async function openArcadeGame(game: ArcadeGame, file?: ArcadeFile): Promise<void> {
  goToTitle();
  openScreen(<ArcadeScreen />);
  await choose(game, file);
}

export function ArcadeScreen(): VNode {
  useMusic('title');
  return (
    <Page title={t('title.arcade')} world="castle">
      {ARCADE_GAMES.map((game) => (
        <button type="button" class="item world" onClick={() => choose(game)}>
          <span class="tile">
            <Picture name={game.cover} />
          </span>
          <span>
            {t(game.name)}
            <small> {t(game.blurb)}</small>
          </span>
        </button>
      ))}
    </Page>
  );
}
