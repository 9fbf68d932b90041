import atlas from 'virtual:atlas/tabletop';
import type { VNode } from 'preact';
import type { GameTypes } from '../../app/arcade/tabletop/game.ts';
import { type Atlas, loadAtlas } from '../assets/pictures.ts';
import { preloadSounds } from '../audio/sounds.ts';
import { FrontScreen } from './front-screen.tsx';
import type { Beat, Kit } from './kit.ts';
import './tabletop.css';

export async function openBoardGame<T extends GameTypes, B extends Beat>(
  kit: Kit<T, B>,
  ownAtlas: Atlas,
): Promise<VNode> {
  preloadSounds('tabletop');
  preloadSounds(kit.game.id);
  await Promise.all([loadAtlas(atlas), loadAtlas(ownAtlas)]);
  return <FrontScreen kit={kit} />;
}
