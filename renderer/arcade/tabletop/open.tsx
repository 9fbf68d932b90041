import atlas from 'virtual:atlas/tabletop';
import { signal } from '@preact/signals';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import type { ArcadeFile } from '../../../app/host/opened-file.ts';
import { type Atlas, loadAtlas } from '../../assets/pictures.ts';
import { preloadSounds } from '../../audio/sounds.ts';
import { RulesPage } from '../../shell/rules-page.tsx';
import { FrontScreen } from './front-screen.tsx';
import type { Beat, Kit } from './kit.ts';
import './tabletop.css';
import type { GameScreens } from '../game-screens.ts';

export async function openBoardGame<T extends GameTypes, B extends Beat>(
  kit: Kit<T, B>,
  ownAtlas: Atlas,
  file?: ArcadeFile,
): Promise<GameScreens> {
  void preloadSounds('tabletop');
  void preloadSounds(kit.game.id);
  await Promise.all([loadAtlas(atlas), loadAtlas(ownAtlas)]);
  return { front: <FrontScreen kit={kit} offered={signal(file)} />, help: <RulesPage {...kit} /> };
}
