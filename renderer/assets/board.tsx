import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../app/game/geometry.ts';
import { WHOLE_BOARD } from '../../app/picture/room.ts';
import { BoardCamera, type Camera } from './camera.ts';
import { PixelScale } from './pixel-scale.ts';
import { PlainBoard } from './plain-board.ts';
import type { Scene } from './scene.ts';
import type { Surface } from './surface.ts';

const plainBoard = new PlainBoard();
/** All screens share it. */
const surface = signal<Surface>(plainBoard);

/** Draws with WebGL from now on, if the machine has it. Pixi is a third of the code, so nothing waits for this. */
export async function switchToWebGL(): Promise<void> {
  if (!hasWebGL()) return;
  const pixiBoard = await (await import('./pixi-board.ts')).PixiBoard.create();
  pixiBoard.draw(plainBoard.shown);
  surface.value = pixiBoard;
  plainBoard.close();
}

/** WebGL that the processor only imitates does not count, since it is slower than a 2D canvas. */
function hasWebGL(): boolean {
  const context = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

export function drawScene(scene: Scene): void {
  surface.peek().draw(scene);
}

/** Where `drawScene` draws. A screen has one at most. Without a `size` it is a level's, seen through the camera. */
export function Board({ size, label }: { size?: Size; label: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [screenScale, camera] = [useContext(PixelScale), useContext(BoardCamera)];
  const { view, zoom, scale = screenScale }: Camera = size ? { view: { x: 0, y: 0, ...size }, zoom: 1 } : camera;
  // The canvas holds whole pixels of the board, and what hangs over the edge is clipped.
  const drawn = { ...view, width: Math.ceil(view.width), height: Math.ceil(view.height) };
  useLayoutEffect(() => {
    holder.current?.replaceChildren(surface.value.canvas);
    surface.value.resize(size ?? WHOLE_BOARD, drawn, scale);
  }, [surface.value, drawn.x, drawn.y, drawn.width, drawn.height, scale]);
  // To a whole pixel of the screen, as the canvas itself is. Otherwise one of its rows would be shown twice.
  const canvasLength = (length: number): string => `${(Math.round(length * scale) / scale) * zoom}px`;
  const style = {
    width: `${Math.round(view.width * zoom)}px`,
    height: `${Math.round(view.height * zoom)}px`,
    '--canvas-width': canvasLength(drawn.width),
    '--canvas-height': canvasLength(drawn.height),
  };
  const kind = Number.isInteger(scale) ? 'board' : 'board resampled';
  return <div class={kind} ref={holder} style={style} role="img" aria-label={label} />;
}
