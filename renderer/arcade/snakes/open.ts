import atlas from 'virtual:atlas/snakes';
import type { ArcadeFile } from '../../../app/host/opened-file.ts';
import { openBoardGame } from '../tabletop/open.tsx';
import { kit } from './kit.ts';
import './snakes.css';
import type { GameScreens } from '../game-screens.ts';

export function open(file?: ArcadeFile): Promise<GameScreens> {
  return openBoardGame(kit, atlas, file);
}
