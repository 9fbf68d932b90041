import type { Picture } from '../picture.ts';

export interface Outfit {
  /** Fourteen pixels wide. Five rows sit above his hair, and any more hang over it. */
  readonly hat: Picture;
  /** For a hat whose front would look wrong on a ladder. */
  readonly hatFromBehind?: Picture;
  /** The letters that replace those of his jacket (YyOo), scarf (uTt) and shorts (Jj), in that order. */
  readonly cloth: string;
}

export const USUAL_CLOTH = 'YyOouTtJj';
