import { type Colour, Picture } from '../picture.ts';

/** Bevels are lit from the top left. */
export type Bevel = readonly [lit: Colour, shaded: Colour];

/** Paints rings of bevels from a shape's edge inwards, and `face` inside them. `depth` is negative outside. */
export function bevelled(
  width: number,
  height: number,
  depth: (across: number, down: number) => number,
  rings: readonly Bevel[],
  face: (across: number, down: number) => Colour | undefined,
): Picture {
  return new Picture(width, height).map((_, x, y) => {
    const [across, down] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
    const inside = depth(across, down);
    if (inside < 0) return undefined;
    const facesLight = depth(across - 0.6, down - 1) < depth(across + 0.6, down + 1);
    return rings[Math.floor(inside)]?.[facesLight ? 0 : 1] ?? face(across, down);
  });
}

export function roundedBox(width: number, height: number, radius: number): (across: number, down: number) => number {
  return (across, down) => {
    const [x, y] = [Math.abs(across) - width / 2 + radius, Math.abs(down) - height / 2 + radius];
    return radius - Math.hypot(Math.max(x, 0), Math.max(y, 0)) - Math.min(Math.max(x, y), 0);
  };
}

export function stampCentred(base: Picture, other: Picture, across = 0, down = 0): Picture {
  const [left, top] = [(base.width - other.width) / 2, (base.height - other.height) / 2];
  return base.stamp(other, Math.floor(left) + across, Math.floor(top) + down);
}

export function flat(colour: Colour): Bevel {
  return [colour, colour];
}
