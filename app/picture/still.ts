import type { World } from '../game/campaign.ts';
import { cellsWith, type Grid, type GridSymbol, SYMBOLS } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import { sceneryOf } from './scenery.ts';
import type { Sprite } from './sprite.ts';

/** How each symbol that is not scenery looks before play starts, back to front. */
export const RESTING_PICTURES: Readonly<Partial<Record<GridSymbol, string>>> = {
  [SYMBOLS.door]: 'door-closed',
  [SYMBOLS.key]: 'key',
  [SYMBOLS.pickup]: 'pickup-1',
  [SYMBOLS.spikes]: 'spikes',
  [SYMBOLS.walker]: 'walker-1',
  [SYMBOLS.shootsLeft]: 'shooter',
  [SYMBOLS.shootsRight]: 'shooter',
  [SYMBOLS.dropper]: 'dropper',
  [SYMBOLS.start]: 'ricky/idle-1',
};

/** A grid as one picture, back to front. It need not be playable. */
export function stillOf(grid: Grid, world: World, background: number | null = 1): Sprite[] {
  const actors = Object.entries(RESTING_PICTURES).flatMap(([symbol, picture]) =>
    cellsWith(grid, symbol as GridSymbol).map(({ column, row }) => ({
      picture,
      x: column * CELL_PX,
      y: row * CELL_PX,
      mirrored: symbol === SYMBOLS.shootsLeft,
    })),
  );
  return [...sceneryOf(grid, world, background), ...actors];
}
