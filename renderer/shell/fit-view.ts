export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Viewport extends Size {
  readonly devicePixelRatio: number;
}

export interface Fit {
  /** Device pixels to an art pixel: always whole, so that every art pixel has the same size. */
  readonly scale: number;
  /** The CSS zoom that gives that scale. */
  readonly zoom: number;
  /** In art pixels, which keeps the picture on the grid of device pixels. */
  readonly left: number;
  readonly top: number;
}

/** The largest crisp fit of a view, in art pixels, at the middle of the window. */
export function fitView({ width, height, devicePixelRatio }: Viewport, view: Size): Fit {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  const scale = Math.max(Math.floor(Math.min(across / view.width, down / view.height)), 1);
  const margin = (room: number, used: number): number => Math.max(Math.floor((room / scale - used) / 2), 0);
  return { scale, zoom: scale / devicePixelRatio, left: margin(across, view.width), top: margin(down, view.height) };
}
