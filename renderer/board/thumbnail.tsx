import type { VNode } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import { BOARD_PX } from '../../app/game/rules.ts';
import type { World } from '../../app/game/worlds.ts';
import { squareViewOf } from '../../app/picture/room.ts';
import { startOf } from '../../app/picture/start.ts';
import { stillOf } from '../../app/picture/still.ts';
import { makeCanvas, paintSprites, sheetsLoaded } from '../assets/pictures.ts';
import { PixelScale } from '../assets/pixel-scale.ts';

let fullSize: CanvasRenderingContext2D | undefined;

interface ThumbnailProps {
  readonly level: Level;
  /** Shows the grid as it is written, which need not be playable, in place of the start that a player sees. */
  readonly isAsWritten?: boolean;
  readonly world: World;
  readonly sizePx: number;
}

/** Painted at full size and then shrunk smoothly: dropping pixels would lose whole ladders. */
export function Thumbnail({ level, isAsWritten, world, sizePx }: ThumbnailProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const devicePx = sizePx * Math.ceil(useContext(PixelScale));
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    fullSize ??= makeCanvas(BOARD_PX, BOARD_PX);
    paintSprites(fullSize, isAsWritten ? stillOf(level, world) : startOf(level, world));
    context.imageSmoothingQuality = 'high';
    const { x, y, width, height } = squareViewOf(level.grid);
    context.drawImage(fullSize.canvas, x, y, width, height, 0, 0, devicePx, devicePx);
  }, [level, world, devicePx, sheetsLoaded.value]);
  return (
    <canvas ref={canvas} width={devicePx} height={devicePx} style={{ width: `${sizePx}px`, height: `${sizePx}px` }} />
  );
}
