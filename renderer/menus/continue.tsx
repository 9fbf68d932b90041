import { IDEA_IDS } from '../../app/game/ideas/table.ts';
import { levelIn } from '../../app/play/puzzles.ts';
import { firstPastime, levelToContinue, type MapPastime, pastimeToContinue } from '../../app/play/recent.ts';
import type { Pastime } from '../../app/profile/documents.ts';
import { t } from '../../app/text/catalogue.ts';
import { choosePack, currentPack, openShippedPacks, packNames } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { describeDay } from '../puzzles/calendar.tsx';
import { playDaily, playEndless, playLoose } from '../puzzles/play-puzzle.tsx';
import { puzzlesScreen } from '../puzzles/puzzles-screen.tsx';
import type { MenuItem } from '../shell/menu.tsx';
import { currentScreen, openScreen } from '../shell/navigation.ts';
import { isolated } from '../text/format.ts';
import { ARCADE_GAMES } from './arcade-games.ts';
import { openArcadeGame } from './arcade-screen.tsx';
import { openMap } from './map/open-map.tsx';
import { continueAdventure } from './start-adventure.tsx';

const OTHER_PACKS_DELAY_MS = 400;

/** The title's first item: Continue, for whatever he last played, or Play, which leads a new player to his first puzzle. */
export function nextThingToDo(): MenuItem {
  const packIds = packNames.value.map(({ id }) => id);
  const pastime = pastimeToContinue(profile, packIds);
  if (pastime) return { label: t('common.continue'), isInitial: true, ...wayBackTo(pastime) };
  return { label: t('title.play'), isInitial: true, run: wayBackTo(firstPastime(packIds)).run };
}

/** The screens that lead there are opened under it, so that Back goes where it would have gone. */
function wayBackTo(pastime: Pastime): Pick<MenuItem, 'detail' | 'run'> {
  const fromPuzzles = (play: () => void) => (): void => {
    openScreen(puzzlesScreen(pastime.kind === 'daily' ? pastime.day : undefined));
    play();
  };
  switch (pastime.kind) {
    case 'map':
      return { detail: nameOfPack(pastime.pack), run: () => inPack(pastime.pack, () => goOnFromMap(pastime)) };
    case 'run':
      return {
        detail: t('title.run', { pack: isolated(nameOfPack(pastime.pack)) }),
        run: () => inPack(pastime.pack, continueAdventure),
      };
    case 'daily':
      return {
        detail: t('title.daily', { day: describeDay(pastime.day) }),
        run: fromPuzzles(() => playDaily(pastime.day, pastime.difficulty)),
      };
    case 'endless': {
      const kind = { difficulty: pastime.difficulty, idea: IDEA_IDS.find((id) => id === pastime.idea) };
      return { detail: t('title.endless'), run: fromPuzzles(() => playEndless(kind)) };
    }
    case 'loose': {
      const level = levelIn(pastime.text);
      return { detail: level?.name, run: () => level && playLoose(level) };
    }
    case 'board-game': {
      const game = ARCADE_GAMES.find(({ id }) => id === pastime.game);
      return { detail: game && t(game.name), run: () => game && void openArcadeGame(game) };
    }
  }
}

function nameOfPack(packId: string): string {
  return packNames.value.find(({ id }) => id === packId)?.name ?? '';
}

async function inPack(packId: string, go: () => unknown): Promise<void> {
  const from = currentScreen.value;
  if (currentPack.value.id !== packId) await choosePack(packId);
  // He may have chosen twice, or something else, while the pack was read.
  if (currentScreen.value === from) go();
  // A feat may count wins in the other adventures, but the level need not wait for them.
  setTimeout(openShippedPacks, OTHER_PACKS_DELAY_MS);
}

function goOnFromMap(pastime: MapPastime): void {
  openMap(levelToContinue(profile, currentPack.value, pastime));
}
