import { OUTFITS } from '../../app/play/outfits.ts';
import { isReady } from '../assets/pictures.ts';
import { stored } from '../host/profile.ts';

/** The name of one of Ricky's pictures in the chosen outfit. The plain picture is used until the outfit has loaded. */
export function inOutfit(picture: string): string {
  const { outfit } = stored.settings.peek();
  const dressed = Object.hasOwn(OUTFITS, outfit) && picture.replace('ricky/', `outfits/${outfit}/`);
  return dressed && isReady(dressed) ? dressed : picture;
}
