import atlas from 'virtual:atlas/snakes';
import type { VNode } from 'preact';
import { openBoardGame } from '../tabletop/open.tsx';
import { kit } from './kit.ts';
import './snakes.css';

export function open(): Promise<VNode> {
  return openBoardGame(kit, atlas);
}
