import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { roomOf } from '../../app/picture/room.ts';
import { BoardCamera } from '../assets/camera.ts';
import { sheetsSettled } from '../assets/pictures.ts';
import { viewport } from '../host/window-state.ts';
import { Screen, type ScreenProps, wishesFor } from '../shell/screen.tsx';
import { fitRoom } from './fit-room.ts';

/** A screen that shows a level. A small room is enlarged, and the screen is made as wide as it. */
export function BoardScreen({ level, ...props }: Omit<ScreenProps, 'size' | 'boardWidth'> & { level: Level }): VNode {
  useLayoutEffect(() => void markFirstLevel(), []);
  const room = useMemo(() => roomOf(level.grid), [level]);
  const camera = fitRoom(room, viewport.value, wishesFor(VIEW_SIZE, props.deck));
  return (
    <BoardCamera.Provider value={camera}>
      <Screen {...props} boardWidth={Math.round(camera.view.width * camera.zoom)} />
    </BoardCamera.Provider>
  );
}

let isMarked = false;

/** For the benchmark: the first frame that shows a level with all its pictures. */
async function markFirstLevel(): Promise<void> {
  if (isMarked) return;
  isMarked = true;
  // A board asks for its sheets when it is first drawn.
  await new Promise(requestAnimationFrame);
  await sheetsSettled();
  performance.mark('first-level');
}
