import type { Colour, Sheet } from '../picture.ts';
import { typed } from './fittings.ts';
import { groundTiles } from './ground.ts';

/** Ground typed in digits, which stand for a ramp of its own. */
export interface Masonry {
  readonly ramp: readonly Colour[];
  readonly body: string;
  /** What sets the second variant apart: a drawing laid over the body, and its top-left corner. */
  readonly mark: readonly [drawing: string, left: number, top: number];
  readonly surfaces: readonly [string, string];
  readonly underside: string;
  readonly undercut: readonly number[];
}

export function masonryTiles({ ramp, body, mark: [mark, left, top], surfaces, underside, undercut }: Masonry): Sheet {
  const bodies = [typed(body, ramp), typed(body, ramp).stamp(typed(mark, ramp), left, top)] as const;
  return groundTiles(
    ([0, 1] as const).map((variant) => ({
      body: bodies[variant],
      surface: typed(surfaces[variant], ramp),
      underside: typed(underside, ramp),
      ramps: [ramp],
      undercut,
    })),
  );
}
