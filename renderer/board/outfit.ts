import { OUTFITS } from '../../app/play/tallies.ts';
import { isReady } from '../assets/pictures.ts';
import { stored } from '../host/profile.ts';

/** One of Ricky's pictures in what the player has him wear, once that has loaded. */
export function inOutfit(picture: string): string {
  const { outfit } = stored.settings.peek();
  const dressed = Object.hasOwn(OUTFITS, outfit) && picture.replace('ricky/', `outfits/${outfit}/`);
  return dressed && isReady(dressed) ? dressed : picture;
}
