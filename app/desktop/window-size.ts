import { WIDE_VIEW_SIZE } from './bridge.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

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
