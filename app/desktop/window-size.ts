import type { Size } from '../game/geometry.ts';
import { WIDE_VIEW_SIZE } from '../host/bridge.ts';

/** The title bar, and the menu when it is shown, which the work area must hold too. */
const FRAME_HEIGHT = 64;
/** A whole scale is worth a window that is this much smaller than it could be. */
const GENEROUS = 0.84;
const ASPECT = WIDE_VIEW_SIZE.width / WIDE_VIEW_SIZE.height;

/** The content size of a first window: as high as the display allows, or nearly so if that gives whole pixels. */
export function bestWindowSize({ workAreaSize, scaleFactor }: { workAreaSize: Size; scaleFactor: number }): Size {
  const fit = ((workAreaSize.height - FRAME_HEIGHT) * scaleFactor) / WIDE_VIEW_SIZE.height;
  const scale = Math.floor(fit) >= fit * GENEROUS ? Math.floor(fit) : fit;
  const height = Math.max(Math.ceil((WIDE_VIEW_SIZE.height * scale) / scaleFactor), WIDE_VIEW_SIZE.height);
  return { width: Math.max(Math.min(Math.ceil(height * ASPECT), workAreaSize.width), WIDE_VIEW_SIZE.width), height };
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
