import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { BoardCanvas } from '#board-canvas';
import type { Size } from '../../app/game/geometry.ts';
import { WHOLE_BOARD } from '../../app/picture/room.ts';
import { BoardCamera, type Camera } from './camera.ts';
import { PixelScale } from './pixel-scale.ts';
import type { Scene } from './scene.ts';

let surface: BoardCanvas;

export async function prepareBoard(): Promise<void> {
  surface = await BoardCanvas.create();
}

export function drawScene(scene: Scene): void {
  surface.draw(scene);
}

/** Where `drawScene` draws. A screen has one at most. Without a `size` it is a level's, seen through the camera. */
export function Board({ size, label }: { size?: Size; label: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [screenScale, camera] = [useContext(PixelScale), useContext(BoardCamera)];
  const { view, zoom, scale = screenScale }: Camera = size ? { view: { x: 0, y: 0, ...size }, zoom: 1 } : camera;
  // The canvas holds whole pixels of the board, and what hangs over the edge is clipped.
  const drawn = { ...view, width: Math.ceil(view.width), height: Math.ceil(view.height) };
  useLayoutEffect(() => {
    holder.current?.append(surface.canvas);
    surface.resize(size ?? WHOLE_BOARD, drawn, Math.ceil(scale));
  }, [drawn.x, drawn.y, drawn.width, drawn.height, scale]);
  const style = {
    width: `${Math.round(view.width * zoom)}px`,
    height: `${Math.round(view.height * zoom)}px`,
    '--canvas-width': `${drawn.width * zoom}px`,
    '--canvas-height': `${drawn.height * zoom}px`,
  };
  const kind = Number.isInteger(scale) ? 'board' : 'board resampled';
  return <div class={kind} ref={holder} style={style} role="img" aria-label={label} />;
}
