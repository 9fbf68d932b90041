import { PALETTE } from '../palette.ts';
import type { Colour, Picture } from '../picture.ts';

const SHIFTS = [16, 8, 0];
const BLEND_STEPS = 32;

export function mix(from: Colour, to: Colour, amount: number): Colour {
  return SHIFTS.reduce((colour, shift) => {
    const channel = ((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount;
    return colour | (Math.round(channel) << shift);
  }, 0);
}

/** The colour `steps` further along a ramp, stopping at its ends. Colours outside the ramp stay as they are. */
export function along(ramp: readonly Colour[], colour: Colour, steps: number): Colour {
  const index = ramp.indexOf(colour);
  return index < 0 ? colour : (ramp[Math.max(0, Math.min(ramp.length - 1, index + steps))] ?? colour);
}

/** The colour at a place on a ramp, stopping at its ends. */
export function toneOf(ramp: readonly Colour[], place: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(place)))] ?? PALETTE.ink;
}

/** Even steps from one colour to another. */
export function rampOf(from: Colour, to: Colour, count: number): Colour[] {
  return Array.from({ length: count }, (_, step) => mix(from, to, step / (count - 1)));
}

const BLENDS: readonly Colour[] = Object.values(PALETTE).flatMap((from, index, all) =>
  all
    .slice(index + 1)
    .flatMap((to) => Array.from({ length: BLEND_STEPS + 1 }, (_, step) => mix(from, to, step / BLEND_STEPS))),
);

/** A wrong hue shows far more than a wrong brightness, so it counts for more. */
function difference(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return (red + green + blue) ** 2 + 2 * ((red - green) ** 2 + (green - blue) ** 2 + (blue - red) ** 2);
}

function nearestBlend(colour: Colour): Colour {
  return BLENDS.reduce((best, blend) => (difference(blend, colour) < difference(best, colour) ? blend : best));
}

/** Haze over light over stone drifts off the palette; this pulls each colour back to a blend of two of its own. */
export function keptToPalette(picture: Picture): Picture {
  const known = new Map<Colour, Colour>();
  return picture.map((colour) => {
    if (colour === undefined) return undefined;
    if (!known.has(colour)) known.set(colour, nearestBlend(colour));
    return known.get(colour);
  });
}
