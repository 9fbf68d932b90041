import { PALETTE as P } from '../palette.ts';
import { mix } from '../worlds/colour.ts';
import type { Light } from './landscape.ts';

export const LIGHTS = {
  day: {
    sky: [mix(P.blue2, P.blue3, 0.25), P.blue3],
    haze: mix(P.blue3, P.blue4, 0.7),
    shine: P.white,
    rock: mix(P.slate3, P.blue2, 0.6),
    forest: mix(P.teal0, P.teal1, 0.6),
    orb: [340, 66, 13],
    stars: 0,
  },
  sunset: {
    sky: [mix(P.violet1, P.slate2, 0.65), mix(P.violet2, P.slate3, 0.7), mix(P.red3, P.slate3, 0.42)],
    haze: mix(P.red3, P.slate4, 0.3),
    shine: P.skin1,
    rock: mix(P.violet1, P.slate2, 0.65),
    forest: P.violet0,
    orb: [250, 132, 24],
    stars: 14,
  },
  night: {
    sky: [mix(P.blue0, P.ink, 0.45), P.blue0],
    haze: mix(P.blue1, P.slate2, 0.4),
    shine: mix(P.slate4, P.blue3, 0.4),
    rock: mix(P.blue0, P.ink, 0.3),
    forest: P.ink,
    orb: [300, 72, 17],
    stars: 110,
  },
  dawn: {
    sky: [mix(P.teal0, P.blue1, 0.5), mix(P.teal1, P.slate3, 0.5), mix(P.slate4, P.teal2, 0.25)],
    haze: mix(P.skin1, P.slate4, 0.35),
    shine: mix(P.gold3, P.white, 0.5),
    rock: mix(P.slate2, P.teal0, 0.3),
    forest: P.teal0,
    orb: [190, 140, 19],
    stars: 8,
  },
} as const satisfies Record<string, Light>;
