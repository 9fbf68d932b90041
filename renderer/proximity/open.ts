import atlas from 'virtual:atlas/proximity';
import type { GameScreens } from '../menus/arcade-games.ts';
import { openBoardGame } from '../tabletop/open.tsx';
import { kit } from './kit.ts';
import './proximity.css';

export function open(): Promise<GameScreens> {
  return openBoardGame(kit, atlas);
}
