import atlas from 'virtual:atlas/proximity';
import { openBoardGame } from '../tabletop/open.tsx';
import { kit } from './kit.ts';
import './proximity.css';
import type { GameScreens } from '../game-screens.ts';

export function open(): Promise<GameScreens> {
  return openBoardGame(kit, atlas);
}
