import { entriesAt } from '../../../app/arcade/snakes/log.ts';
import { type Snakes, snakes } from '../../../app/arcade/snakes/snakes.ts';
import { headless } from '../../../app/arcade/tabletop/players.ts';
import { t } from '../../../app/text/catalogue.ts';
import type { Kit } from '../tabletop/kit.ts';
import { beatsOf, type PawnBeat } from './beats.ts';
import { PlayScreen } from './play-screen.tsx';
import { SetupDialog } from './setup-dialog.tsx';

export const kit: Kit<Snakes, PawnBeat> = {
  game: snakes,
  title: 'arcade.snakes',
  historyTitle: 'snakes.log',
  world: 'meadow',
  rules: [
    ['snakes/die-5', 'snakes.help-roll'],
    ['meadow/ladder', 'snakes.help-ladder'],
    ['snakes/head-green', 'snakes.help-snake'],
    ['snakes/icons/speed-up', 'snakes.help-speed-up'],
    ['snakes/icons/reshuffle', 'snakes.help-reshuffle'],
    ['snakes/icons/finish', 'snakes.help-finish'],
    ['snakes/die-6', 'snakes.help-house'],
  ],
  beatsOf,
  PlayScreen,
  SetupDialog,
  // A roll takes no thought, and so needs no worker.
  think: headless(snakes.strategy).think,
  pictureOf: (seat) => `snakes/pawn-${seat + 1}`,
  entriesOf: ({ history }, number) => entriesAt(history.positionAfter(number)),

  summaryOf: ({ position: { pawns } }) =>
    [...pawns.entries()]
      .sort(([, a], [, b]) => b.square - a.square)
      .map(([seat, { square }]) => ({ seat, text: t('snakes.finish', { square }) })),
};
