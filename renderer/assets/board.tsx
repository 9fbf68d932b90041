import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../app/game/geometry.ts';
import { BOARD_PX } from '../../app/game/rules.ts';
import { PixelScale } from './pixel-scale.ts';
import { PixiBoard } from './pixi-board.ts';
import type { Scene } from './scene.ts';

const LEVEL_SIZE: Size = { width: BOARD_PX, height: BOARD_PX };

let pixi: PixiBoard;

export async function prepareBoard(): Promise<void> {
  pixi = await PixiBoard.create();
}

export function drawScene(scene: Scene): void {
  pixi.draw(scene);
}

/** Where `drawScene` draws. A screen has one at most. */
export function Board({ size = LEVEL_SIZE, label }: { size?: Size; label: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const scale = useContext(PixelScale);
  useLayoutEffect(() => {
    holder.current?.append(pixi.canvas);
    pixi.resize(size, scale);
  }, [size.width, size.height, scale]);
  const style = { width: `${size.width}px`, height: `${size.height}px` };
  return <div class="board" ref={holder} style={style} role="img" aria-label={label} />;
}
