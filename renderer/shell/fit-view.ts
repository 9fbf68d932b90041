import type { Size } from '../../app/game/geometry.ts';
import type { Viewport } from '../host/window-state.ts';

export interface Fit {
  /** Device pixels to an art pixel: whole, so that every art pixel has the same size, unless even 1 is too large. */
  readonly scale: number;
  /** The CSS zoom that gives that scale. */
  readonly zoom: number;
  /** In art pixels, which keeps the picture on the grid of device pixels. */
  readonly left: number;
  readonly top: number;
}

/** A window that is being minimised can measure nothing at all. */
const SMALLEST_SCALE = 0.25;

/** The largest crisp fit of a view, in art pixels, at the middle of the window. */
export function fitView({ width, height, devicePixelRatio }: Viewport, view: Size): Fit {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  const fit = Math.min(across / view.width, down / view.height);
  const scale = Math.floor(fit) || Math.max(fit, SMALLEST_SCALE);
  const margin = (room: number, used: number): number => Math.max(Math.floor((room / scale - used) / 2), 0);
  return { scale, zoom: scale / devicePixelRatio, left: margin(across, view.width), top: margin(down, view.height) };
}
