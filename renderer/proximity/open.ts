import atlas from 'virtual:atlas/proximity';
import type { VNode } from 'preact';
import { openBoardGame } from '../tabletop/open.tsx';
import { kit } from './kit.ts';
import './proximity.css';

export function open(): Promise<VNode> {
  return openBoardGame(kit, atlas);
}
