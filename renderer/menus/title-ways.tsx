import { HelpScreen } from '../play/help-screen.tsx';
import { puzzlesScreen } from '../puzzles/puzzles-screen.tsx';
import { packScoresScreen } from '../scores/pack-scores-screen.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { Workshop } from '../workshop/lazy-workshop.ts';
import { adventuresScreen } from './adventures-screen.tsx';
import { ArcadeScreen } from './arcade-screen.tsx';
import { nextThingToDo } from './continue.tsx';
import { IdleDemo } from './idle-demo.tsx';
import { newAdventure } from './start-adventure.tsx';
import type { TitleWays } from './title-screen.tsx';

export const TITLE_WAYS: TitleWays = {
  screens: {
    'title.adventures': adventuresScreen,
    'title.puzzles': () => puzzlesScreen(),
    'title.workshop': () => <Workshop />,
    'title.arcade': () => <ArcadeScreen />,
    'title.logbook': async () => (await import('./logbook-screen.tsx')).logbookScreen(),
    'title.high-scores': packScoresScreen,
    'title.help': () => <HelpScreen />,
    'title.settings': () => <SettingsScreen />,
  },
  nextThingToDo,
  newAdventure,
  IdleDemo,
};
