import type { Size } from '../../app/game/geometry.ts';
import type { Viewport } from '../host/window-state.ts';

export interface Fit {
  /** Device pixels to an art pixel. */
  readonly scale: number;
  /** The picture is drawn at this whole scale, where all its pixels are alike, and then smoothly brought down to `scale`. */
  readonly drawnScale: number;
  /** The whole window, in art pixels. */
  readonly room: Size;
}

/** What a screen needs: its picture, in art pixels, and room beside or below that for thumbs, in CSS pixels. */
export interface Need extends Size {
  readonly beside?: number;
  readonly below?: number;
}

/** A window that is being minimised can measure nothing at all. */
const SMALLEST_SCALE = 0.25;
/** A scale this close above a whole number is rounded down, which avoids smoothing. */
const SLIVER = 0.02;

/** The largest scale that fits. With `isWhole` it is a whole number of device pixels to an art pixel, if one fits. */
export function fitView({ width, height, devicePixelRatio }: Viewport, need: Need, isWhole: boolean): Fit {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  const { beside = 0, below = 0 } = need;
  const fit = Math.min(
    (across - beside * devicePixelRatio) / need.width,
    (down - below * devicePixelRatio) / need.height,
  );
  const scale = scaleWithin(fit, isWhole);
  return { scale, drawnScale: Math.ceil(scale), room: { width: across / scale, height: down / scale } };
}

/** The scale to use where `most` would just fit. */
export function scaleWithin(most: number, isWhole: boolean): number {
  const whole = Math.floor(most);
  return whole >= 1 && (isWhole || most < whole * (1 + SLIVER)) ? whole : Math.max(most, SMALLEST_SCALE);
}
