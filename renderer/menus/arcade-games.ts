import type { GameScreens } from '../arcade/game-screens.ts';

export interface ArcadeGame {
  readonly name: string;
  readonly blurb: string;
  /** An 80 × 80 picture. */
  readonly cover: string;
  /** A game's code, pictures and sounds load only when it is chosen. */
  readonly load: () => Promise<{ open(): Promise<GameScreens> }>;
}

export const ARCADE_GAMES: readonly ArcadeGame[] = [
  {
    name: 'Roll',
    blurb: 'Ricky cannot jump, but his ball can. Catch the stars, and keep rolling.',
    cover: 'ui/cover-roll',
    load: () => import('../arcade/roll/open-roll.tsx'),
  },
  {
    name: 'Proximity',
    blurb: 'Lay numbered tiles, and turn the lower ones beside them to your side.',
    cover: 'ui/cover-proximity',
    load: () => import('../arcade/proximity/open.ts'),
  },
  {
    name: 'Snakes & Ladders',
    blurb: 'A race for two to six, on a new board every time.',
    cover: 'ui/cover-snakes',
    load: () => import('../arcade/snakes/open.ts'),
  },
];
