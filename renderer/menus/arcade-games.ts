import type { ArcadeFile } from '../../app/host/opened-file.ts';
import type { TextId } from '../../app/text/catalogue.ts';
import type { GameScreens } from '../arcade/game-screens.ts';

export interface ArcadeGame {
  /** The id that saved games name it by. */
  readonly id: string;
  readonly name: TextId;
  readonly blurb: TextId;
  /** An 80 × 80 picture. */
  readonly cover: string;
  /** A game's code, pictures and sounds load only when it is chosen. */
  readonly load: () => Promise<{ open(file?: ArcadeFile): Promise<GameScreens> }>;
}

export const ARCADE_GAMES: readonly ArcadeGame[] = [
  {
    id: 'roll',
    name: 'arcade.roll',
    blurb: 'arcade.roll-blurb',
    cover: 'ui/cover-roll',
    load: () => import('../arcade/roll/open-roll.tsx'),
  },
  {
    id: 'proximity',
    name: 'arcade.proximity',
    blurb: 'arcade.proximity-blurb',
    cover: 'ui/cover-proximity',
    load: () => import('../arcade/proximity/open.ts'),
  },
  {
    id: 'snakes',
    name: 'arcade.snakes',
    blurb: 'arcade.snakes-blurb',
    cover: 'ui/cover-snakes',
    load: () => import('../arcade/snakes/open.ts'),
  },
];
