import atlas from 'virtual:atlas/roll';
import { loadAtlas } from '../../assets/pictures.ts';
import { preloadSounds } from '../../audio/sounds.ts';
import { RollHelp } from './roll-help.tsx';
import { RollMenu } from './roll-menu.tsx';
import { rollScores } from './roll-scores.tsx';
import './roll.css';
import type { GameScreens } from '../game-screens.ts';

export async function open(): Promise<GameScreens> {
  void preloadSounds('roll');
  await loadAtlas(atlas);
  return { front: <RollMenu />, help: <RollHelp />, highScores: rollScores() };
}
