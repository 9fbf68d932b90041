import type { Picture } from '../picture.ts';
import { cropped } from '../roll/frames.ts';
import type { Layer } from '../sprites/drawing.ts';
import { canvas, extruded, plaque } from '../sprites/logo.ts';

/** Words in the lettering of Ricky's own logo, with ornaments in front. */
export function logo(words: readonly Layer[], ornaments: readonly Layer[], height: number): Picture {
  const lettering = canvas([extruded(canvas(...words)), 0, 0], ...ornaments);
  return cropped(plaque(lettering).stamp(lettering), 0, 0, lettering.width, height);
}
