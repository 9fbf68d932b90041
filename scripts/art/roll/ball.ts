import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { inked, numbered } from '../sprites/drawing.ts';
import { framesOf } from './frames.ts';

/** Every shape stands on the bottom of a picture this large. */
const FRAME = 32;
const HOOP_PX = 2.4;
/** Over half a turn, after which the pattern repeats. */
const SPIN_FRAMES = 12;

type Radii = readonly [across: number, down: number];

const SHAPES = { round: [12, 12], squashed: [14, 10], stretched: [11, 13.5] } as const;
const PAINTS: readonly (readonly Colour[])[] = [
  [P.red1, P.red2, P.red3],
  [P.slate4, P.white, P.white],
];

/** Paints by a pixel's depth under the surface, and its direction from the centre. */
function oval([across, down]: Radii, paint: (depth: number, angle: number) => Colour | undefined): Picture {
  return new Picture(FRAME, FRAME).map((_, x, y) => {
    const [dx, dy] = [(x + 0.5 - FRAME / 2) / across, (y + 0.5 - (FRAME - 1 - down)) / down];
    const depth = ((1 - Math.hypot(dx, dy)) * (across + down)) / 2;
    return depth < 0 ? undefined : paint(depth, Math.atan2(dy, dx));
  });
}

/** 1 toward the light at the top left, and -1 away from it. */
function lightAt(angle: number): number {
  return Math.cos(angle + (Math.PI * 3) / 4);
}

/** The stripes turn, and the light stays. */
function ball(radii: Radii, halfTurns: number): Picture {
  return inked(
    oval(radii, (depth, angle) => {
      const light = lightAt(angle);
      if (depth > HOOP_PX) return light < 0.3 && depth < HOOP_PX + 2 ? P.blue2 : P.blue3;
      const quarter = Math.floor((angle / Math.PI - halfTurns + 4) * 2);
      const isLit = light > 0.5 && depth < HOOP_PX / 2;
      return PAINTS[quarter % 2]?.[isLit ? 2 : light < -0.55 ? 0 : 1];
    }),
  );
}

/** Goes over Ricky, so that he is inside the glass. */
function glint(radii: Radii): Picture {
  return oval(radii, (depth, angle) => {
    const isOnGlass = depth > HOOP_PX + 0.6 && depth < HOOP_PX + 1.8;
    return isOnGlass && Math.abs(Math.abs(angle) - 2.9) < 0.3 ? P.white : undefined;
  });
}

export function drawBall(): Sheet {
  const sheet: Sheet = {};
  for (const [shape, radii] of Object.entries(SHAPES)) {
    const spin = framesOf(SPIN_FRAMES, (share) => ball(radii, share));
    Object.assign(sheet, numbered(`ball/${shape}`, spin), { [`ball/${shape}-glint`]: glint(radii) });
  }
  return sheet;
}
