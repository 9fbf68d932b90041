import { OUTFITS } from '../../app/play/outfits.ts';
import { isReady, loadPictures } from '../assets/pictures.ts';
import { stored } from '../host/profile.ts';

/** The name of one of Ricky's pictures in the chosen outfit. The plain picture is used until the outfit has loaded. */
export function inOutfit(picture: string): string {
  const dressed = dressedName(picture);
  return dressed === picture || isReady(dressed) ? dressed : picture;
}

/** If the outfit cannot be fetched, he goes without it. */
export function loadOutfit(): Promise<void> {
  return loadPictures([dressedName('ricky/idle-1')]).catch(() => {});
}

function dressedName(picture: string): string {
  const { outfit } = stored.settings.peek();
  return Object.hasOwn(OUTFITS, outfit) ? picture.replace('ricky/', `outfits/${outfit}/`) : picture;
}
