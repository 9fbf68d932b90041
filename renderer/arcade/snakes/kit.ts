import { entriesAt } from '../../../app/arcade/snakes/log.ts';
import { type Snakes, snakes } from '../../../app/arcade/snakes/snakes.ts';
import { headless } from '../../../app/arcade/tabletop/players.ts';
import type { Kit } from '../tabletop/kit.ts';
import { beatsOf, type PawnBeat } from './beats.ts';
import { PlayScreen } from './play-screen.tsx';
import { SetupDialog } from './setup-dialog.tsx';

export const kit: Kit<Snakes, PawnBeat> = {
  game: snakes,
  title: 'Snakes & Ladders',
  historyTitle: 'Log',
  world: 'meadow',
  rules: [
    ['snakes/die-5', 'Everyone rolls once, and the highest starts. Then take turns to roll, and move that far.'],
    ['meadow/ladder', 'Land at the foot of a ladder, and you climb it.'],
    ['snakes/head-green', "Land on a snake's head, and you slide to its tail."],
    ['snakes/icons/speed-up', 'A speed-up makes your next three rolls count double.'],
    ['snakes/icons/reshuffle', 'A reshuffle whirls every pawn to a random square, whose action applies.'],
    ['snakes/icons/finish', 'The first to reach or pass the last square wins.'],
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
      .map(([seat, { square }]) => ({ seat, text: `square ${square}` })),
};
