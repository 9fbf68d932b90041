import type { Size } from '../game/geometry.ts';
import { WIDE_VIEW_SIZE } from '../host/bridge.ts';

/** The title bar and menu, which the work area must hold too. */
const FRAME_HEIGHT = 64;
/** Art pixels around the picture. */
const MARGIN = { width: 0, height: 8 };

/** The content size that gives the largest whole number of device pixels to an art pixel on this display. */
export function bestWindowSize({ workAreaSize, scaleFactor }: { workAreaSize: Size; scaleFactor: number }): Size {
  const [width, height] = [WIDE_VIEW_SIZE.width + MARGIN.width, WIDE_VIEW_SIZE.height + MARGIN.height];
  const fit = Math.min(workAreaSize.width / width, (workAreaSize.height - FRAME_HEIGHT) / height);
  const zoom = Math.max(Math.floor(fit * scaleFactor) / scaleFactor, 1);
  return { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) };
}

export interface Bounds extends Size {
  readonly x: number;
  readonly y: number;
}

/** Enough of the title bar to take hold of. */
const GRIP = { width: 120, height: 24 };

/** Whether a remembered window could still be dragged. Its monitor may have gone since. */
export function isWithinReach(window: Bounds, workAreas: readonly Bounds[]): boolean {
  return workAreas.some((area) => {
    const sharedWidth = Math.min(window.x + window.width, area.x + area.width) - Math.max(window.x, area.x);
    const isTopInside = window.y >= area.y - GRIP.height / 2 && window.y + GRIP.height <= area.y + area.height;
    return sharedWidth >= GRIP.width && isTopInside && window.height <= area.height + GRIP.height;
  });
}
