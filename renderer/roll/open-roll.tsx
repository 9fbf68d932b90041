import atlas from 'virtual:atlas/roll';
import type { VNode } from 'preact';
import { loadAtlas } from '../assets/pictures.ts';
import { preloadSounds } from '../audio/sounds.ts';
import { RollMenu } from './roll-menu.tsx';
import './roll.css';

export async function open(): Promise<VNode> {
  preloadSounds('roll');
  await loadAtlas(atlas);
  return <RollMenu />;
}
