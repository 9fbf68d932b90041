import type { Sheet } from '../picture.ts';
import { centred, cutOut, sketch, sprite } from './drawing.ts';
import { ICONS } from './effects.ts';

/** The mystery orb, grown large enough to hold an effect's icon and dark inside to set it off. */
const ORB = sketch(`
  .....nnnnnV.....
  ...nnnVVVVVVV...
  ..nwwVvvvvvvVV..
  .nwwVvvvvvvvvVv.
  .nwVvvvvvvvvvvv.
  nnVvvvvvvvvvvvVv
  nVvvvvvvvvvvvvVv
  nVvvvvvvvvvvvvVv
  nVvvvvvvvvvvvvVv
  nVvvvvvvvvvvvvVv
  VVvvvvvvvvvvvVVv
  .VvvvvvvvvvvvVv.
  .VVvvvvvvvvvVnv.
  ..VVvvvvvvVVnv..
  ...vvVVVVVVvv...
  .....vvvvvv.....
`);

export function drawNamedPickups(): Sheet {
  const effects = Object.entries(ICONS).filter(([name]) => name !== 'clock');
  return Object.fromEntries(
    effects.map(([name, icon]) => [`pickup-${name}`, sprite([ORB, 2, 2], [centred(cutOut(icon)), 0, 0])]),
  );
}
